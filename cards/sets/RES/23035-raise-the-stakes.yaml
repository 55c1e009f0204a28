- name: both choices take the roll
  p1: {hand: [Stakes = 23035], resources: 1}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  luck: [3RD]
  steps:
    - p1: [play Stakes, pick B]
    - p2: pick Pawn1
  expect: {B: damage 3, Pawn1: damage 3, p2: {pool: []}}
