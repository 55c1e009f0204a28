- name: all three apply
  p1: {hand: [It = 09106], resources: 1, pool: [1MD, 1Sh, "-"]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play It, pick Pawn2, pick Pawn1, yes, pick 3RD]
  expect:
    Pawn2: damage 1
    Pawn1: shields 1
    p2: {pool: ["-"]}

- name: their dice do not count
  p1: {hand: [It = 09106], resources: 1}
  p2: {pool: [1MD, 1Sh, "-"]}
  steps:
    - p1: play It
  expect:
    next: p2

- name: two melee dice deal only one damage
  p1: {hand: [Attunement], resources: 1, pool: [+2MD, 1MD]}
  steps:
    - p1: [play Attunement, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}
