- name: blanks hurt their own side, four at most
  p1: {hand: [Field = 23103], resources: 1, pool: [vehicle 1R, "-"]}
  p2: {pool: ["-", "-", "-", "-", "-"]}
  steps:
    - p1: play Field
  expect: {Pawn1: damage 1, Pawn2: damage 4}

- name: it needs a vehicle die
  p1: {hand: [Field = 23103], resources: 1, pool: [1R]}
  steps:
    - lacks: [play Field]

- name: an opponent deals their own damage, not you
  p1: {hand: [It = 23103], resources: 1, pool: [vehicle support 1R], play: ["S = support; after any card is damaged by you: gain 1 resources"]}
  p2: {pool: ["-"]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 1, Pawn1: damage 0, p1: {resources: 0}}
