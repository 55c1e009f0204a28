- name: all three apply
  p1: {hand: [It = 09148], resources: 2, pool: [2ID, 2Dr, 2R]}
  p2: {resources: 2}
  steps:
    - p1: [play It, pick p2]
  expect:
    Pawn2: damage 1
    p1: {resources: 2}
    p2: {resources: 1}

- name: their dice do not count
  p1: {hand: [It = 09148], resources: 1}
  p2: {pool: [2ID, 2Dr, 2R]}
  steps:
    - p1: play It
  expect:
    p1: {resources: 0}
    Pawn2: damage 0
    next: p2

- name: the player who loses a resource must be one who has any
  p1: {hand: [It = 09148], resources: 1, pool: [2Dr]}
  p2: {resources: 2}
  steps:
    - p1: play It
  expect: {p2: {resources: 1}}

- name: modifiers count, and two dice of a symbol count once
  p1: {hand: [Skullduggery], resources: 1, pool: [+2ID, +1R, 2R]}
  p2: {resources: 2}
  steps:
    - p1: play Skullduggery
  expect: {Pawn2: damage 1, p1: {resources: 1}, p2: {resources: 2}}
