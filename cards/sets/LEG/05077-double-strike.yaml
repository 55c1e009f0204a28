- name: the melee die stays in the pool
  p1: {pool: [3MD, 2RD], hand: [Double Strike], resources: 2}
  steps:
    - p1: [play Double Strike, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: [3MD, 2RD]}

- name: the die's cost is paid, and no modifier joins it
  p1: {hand: [Double Strike], resources: 3, pool: [3MD1, +2MD]}
  steps:
    - p1: [play Double Strike, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: 2}}

- name: a shield that may be resolved as melee will do
  p1: {play: ["07056"], hand: [Double Strike], resources: 2, pool: [Luke Skywalker 2Sh]}
  steps:
    - p1: [play Double Strike, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: 1}}
