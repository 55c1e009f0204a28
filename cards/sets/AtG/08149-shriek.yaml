- name: every opposing die of no value goes
  p1: {hand: [Shriek], resources: 2, pool: [Sp]}
  p2: {pool: ["-", Sp, 0RD, 1R]}
  steps:
    - p1: play Shriek
  expect: {p1: {pool: 1}, p2: {pool: [1R]}}

- name: with three players, one pool loses its specials and noughts
  p1: {hand: [It = 08149], resources: 2, pool: ["-"]}
  p2: {pool: ["-"]}
  p3: {pool: [0MD, Sp, 1R]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {pool: 1}, p2: {pool: 1}, p3: {pool: [1R]}}

- name: the reprint clears the zeroes of one opponent
  p1: {hand: [20308], resources: 2, pool: ["-"]}
  p2: {pool: ["-"]}
  p3: {pool: ["-", Sp, 1MD]}
  steps:
    - p1: [play Shriek, pick p3]
  expect: {p1: {pool: 1}, p2: {pool: 1}, p3: {pool: [1MD]}}
