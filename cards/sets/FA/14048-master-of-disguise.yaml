- name: the spy takes on a character's subtypes
  p1: {play: [A = character spy], hand: [It = 14048], resources: 2}
  p2: {play: [Foe = character sith leader]}
  steps:
    - p1: [play It, pick Foe]
  expect: {A: spy sith leader}

- name: the special resolves a kindred die in any pool
  p1: {play: [A = character spy, It = 14048 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [Foe = character spy die 1RD 2RD 3RD 1Sh 1R -, B = character sith die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, B 2RD]}
  steps:
    - p1: [resolve It Sp1, pick B]
  expect: {B: damage 3}

- name: it needs a spy
  p1: {hand: [It = 14048], resources: 2}
  steps:
    - lacks: [play It]
