- name: sprays
  p1: {pool: [It Sp], play: [A = character, It = 03060 (on A)]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp, pick B, pick C]
  expect:
    B: damage 1
    C: damage 1
    A: damage 0

- name: a character die aims it
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 03060 (on A)], pool: [It Sp, A 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, side 2RD]
  expect:
    p1: {pool: [It 2RD]}

- name: only the host's own character die pays
  p1: {play: [A = character die 1MD 1RD 1Sh 1R 1F -, B = character die 1MD 1RD 1Sh 1R 1F -, 03060 (on A), U = upgrade die 1MD 1RD 1Sh 1R 1F - (on A)], pool: [B 1MD, U 1MD, Scatterblaster 2RD]}
  steps:
    - lacks: [use Scatterblaster]

- name: the die of a support that holds it is no character die
  p1: {play: [A = character, Fighter = 22078, It = 03060 (on Fighter)], pool: [Fighter 2ID, It 1Dr]}
  steps:
    - lacks: [use It]
