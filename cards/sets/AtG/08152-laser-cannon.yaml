- name: activating its vehicle deals one indirect
  p1: {hand: [Laser Cannon], resources: 1, play: [Jet = vehicle support die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: play Laser Cannon
    - p2: pass
    - p1: [activate Jet, yes]
  expect: {Pawn2: damage 1, Laser Cannon: on Jet}

- name: the damage is optional, and another vehicle does not fire it
  p1: {play: [A = character, Tank = support vehicle die 1MD 1RD 1Sh 1R 1F -, Car = support vehicle die 1MD 1RD 1Sh 1R 1F -, 08152 (on Tank)]}
  steps:
    - p1: activate Car
    - p2: activate Pawn2
    - p1: [activate Tank, "no"]
  expect:
    Pawn2: damage 0

- name: one of two opponents takes the damage
  p1: {play: [Tank = support vehicle die 1R 1R 1R 1R 1R 1R, It = 08152 (on Tank)]}
  p2: {}
  p3: {}
  steps:
    - p1: [activate Tank, "yes", pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 1}

- name: taken onto a character by Magna-Glove, it has no support to fire with
  p1: {play: [A = character die 2RD 1R 1R 1R 1R -, Glove = 12145 (on A)], pool: [Glove Sp1], resources: 3}
  p2: {play: [S = support vehicle, It = 08152 (on S)]}
  steps:
    - p1: resolve Glove Sp1
    - p2: pass
    - p1: activate A
  expect: {It: on A, next: p2}
