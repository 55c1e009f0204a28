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

- name: renewed with a shield modifier, it takes a blank and is set aside
  p1: {discard: [In Harmony], resources: 1, pool: [+1Sh, Sp]}
  p2: {pool: ["-", 3RD]}
  steps:
    - p1: renew In Harmony
  expect: {In Harmony: in aside, p1: {resources: 0}, p2: {pool: [3RD]}}
