- name: half a blue die is dealt and the die blanked
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID -, Major = red character die 1MD 2RD 1Sh 1R 3ID -], hand: [Desecration], resources: 1, pool: [Monk 3ID, Major 2RD]}
  steps:
    - p1: [play Desecration, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [Monk -, Major 2RD]}}
