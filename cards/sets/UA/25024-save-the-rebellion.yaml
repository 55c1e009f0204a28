- name: a stored resource resolves another side
  p1: {play: [Rebel = character partisan die 1MD 2RD 3ID 1Sh 1R - (resources 1)], hand: [Save The Rebellion], pool: [Rebel -, 2R]}
  steps:
    - p1: [play Save The Rebellion, side 3ID]
  expect: {Pawn2: damage 3, Rebel: resources 0, p1: {pool: [2R]}}

- name: with none stored nothing happens
  p1: {play: [Rebel = character partisan die 1MD 2RD 3ID 1Sh 1R -], hand: [Save The Rebellion], resources: 2, pool: [Rebel -]}
  steps:
    - p1: play Save The Rebellion
  expect: {p1: {pool: 1}, next: p2}

- name: another side may be resolved as another symbol
  p1: {play: [On The Mark, "Rebel = character partisan die 2ID 1R - - - - (resources 1)"], hand: [It = 25024], pool: [Rebel 1R]}
  steps:
    - p1: play It
    - has: [resolve Rebel 2ID as ranged]

- name: the other side pays its cost, and a support's die will do
  p1: {play: [Cell = support partisan die 1R 3RD1 - - - - (resources 1)], hand: [It = 25024], pool: [Cell 1R], resources: 1}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3, Cell: resources 0, p1: {resources: 0, pool: []}}
