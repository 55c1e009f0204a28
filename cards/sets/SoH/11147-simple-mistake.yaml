- name: the holder's pick is resolved as yours
  p1: {hand: [It = 11147], resources: 2, pool: [1Sh], play: [A = character]}
  p2: {battlefield: F = battlefield, pool: [2R, 2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2R, pick 2RD]
    - p2: [pick 2R]
    - p1: [option 2]
  expect:
    p1: {resources: 2}
    p2: {pool: [2RD]}

- name: or removed, even your own
  p1: {hand: [It = 11147], resources: 2, pool: [1R], battlefield: F = battlefield, play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It, option 1]
  expect:
    p1: {resources: 0, pool: []}

- name: the resource cost of the die is yours to pay
  p1: {hand: [Slip = 11147], resources: 3}
  p2: {battlefield: Base = 15073, pool: [3RD1], resources: 1}
  turn: p1
  steps:
    - p1: [play Slip, option 2, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}, p2: {resources: 1, pool: []}}
