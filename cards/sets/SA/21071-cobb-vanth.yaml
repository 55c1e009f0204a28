- name: he guards and fires
  p1: {play: [Cobb Vanth, Gun = upgrade die 1MD 2RD 1Sh 1R 3ID - (on Cobb Vanth)], pool: [3RD]}
  p2: {pool: [1MD]}
  luck: [Cobb Vanth 1R, Gun 2RD]
  steps:
    - p1: [activate Cobb Vanth, ability Cobb Vanth Guardian, pick 1MD, "yes", pick Pawn2]
  expect: {Cobb Vanth: damage 1, Pawn2: damage 2}
