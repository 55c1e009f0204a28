- name: a fallen character's die is rolled in for one use
  luck: [2RD]
  p1: {defeated: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Way of the Dark], resources: 9}
  p2: {defeated: [B = character die 1RD 2RD 3MD 1Sh 1R -], pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: [resolve A 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: []}
