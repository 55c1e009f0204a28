- name: trooper dice of mixed symbols resolve
  p1: {play: [It = 09073], pool: [It 1R, trooper 2ID, 1MD]}
  steps:
    - p1: use It
    - offers: [done, resolve It 1R, resolve 2ID]
    - p1: [resolve 2ID, resolve It 1R]
  expect:
    Pawn2: damage 2
    p1: {resources: 1}

- name: resolving none of the dice is a pass
  passes: 1
  p1: {play: [Kes = 09073], pool: [Kes 2RD]}
  steps:
    - p1: [use Kes, done]
  expect: {round: 2}

- name: a trooper support's die takes a trooper modifier and no other
  p1: {play: [It = 09073], pool: [S = support trooper 2RD, M = character trooper +1RD, N = upgrade +2RD]}
  steps:
    - p1: [use It, resolve S 2RD]
    - lacks: [pick N +2RD]
    - p1: [pick M +1RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [N +2RD]}}
