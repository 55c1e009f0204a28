- name: every opposing die of no value goes
  p1: {hand: [Shriek], resources: 2, pool: [Sp]}
  p2: {pool: ["-", Sp, 0RD, 1R]}
  steps:
    - p1: play Shriek
  expect: {p1: {pool: 1}, p2: {pool: [1R]}}
