- name: a droid or mod die gains one
  p1: {hand: [Efficiency = 23111], pool: [droid 1R, mod 2R, 3R]}
  steps:
    - p1: play Efficiency
    - offers: [resolve 1R, resolve 2R]
    - p1: resolve 2R
  expect: {p1: {resources: 3}}

- name: a droid character's die serves, and its cost is paid
  p1: {hand: [It = 23111], resources: 1, play: [A = droid character die 2RD1 2MD 1F 1Sh 1R -], pool: [A 2RD1, 1R]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
