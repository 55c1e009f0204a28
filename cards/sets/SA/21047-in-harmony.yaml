- name: a shield and a special allow it
  p1: {discard: [In Harmony], resources: 1, pool: [1Sh, Sp]}
  p2: {pool: [2MD, 3MD]}
  steps:
    - p1: renew In Harmony
  expect: {p2: {pool: [3MD]}}

- name: a shield alone does not
  p1: {hand: [In Harmony], pool: [1Sh]}
  steps:
    - lacks: [play In Harmony]
