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

- name: a character's only die cannot be rolled in twice
  p1: {defeated: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [2x Way of the Dark], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: play Way of the Dark
  expect:
    p1: {pool: 1}

- name: an elite character has a second
  p1: {defeated: [A = character points 5/8 die 1RD 2RD 3MD 1Sh 1R - (elite)], hand: [2x Way of the Dark], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: play Way of the Dark
  expect:
    p1: {pool: 2}
