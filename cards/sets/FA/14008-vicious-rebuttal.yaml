- name: both players resolve the die and only you pay
  p1: {hand: [It = 14008], resources: 2}
  p2: {pool: [3RD1, 1R]}
  steps:
    - p1: [play It]
    - p2: ["yes", pick Pawn1]
    - p1: ["yes", pick Pawn2]
  expect: {Pawn1: damage 3, Pawn2: damage 3, p1: {resources: 0}, p2: {pool: [1R]}}

- name: both may decline
  p1: {hand: [It = 14008], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play It]
    - p2: ["no"]
    - p1: ["no"]
  expect: {p2: {pool: 1}}

- name: a player whom the die eliminates does not go on to resolve it
  p1: {play: [A = character (damage 9)], hand: [It = 14008], resources: 1}
  p2: {pool: [2RD]}
  p3: {pool: [1R]}
  steps:
    - p1: play It
    - p2: ["yes", pick A]
  expect: {next: p2, p2: {pool: [2RD]}}

- name: indirect damage goes to the opponent of whoever resolves it
  p1: {hand: [It = 14008], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: play It
    - p2: "yes"
    - expect: {Pawn1: damage 2, Pawn2: damage 0}
    - p1: "yes"
  expect: {Pawn1: damage 2, Pawn2: damage 2, p2: {pool: []}}
