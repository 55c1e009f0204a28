- name: a defeated non-unique red character of yours returns with its die
  p1: {hand: [Endless Ranks], resources: 5, defeated: [A = red character die 1MD 2RD 1F 1Sh 1R -, B = red character, Chief = unique red character, Monk = blue character], aside: [Spare = red character]}
  p2: {defeated: [Foe = red character]}
  luck: [2RD]
  steps:
    - p1: play Endless Ranks
    - offers: [pick A, pick B]
    - p1: pick A
    - p2: pass
    - p1: activate A
  expect:
    A: damage 0, not defeated
    p1: {pool: [A 2RD]}

- name: one that fell exhausted comes back ready and unhurt
  p1: {play: [A = red character die 1MD 2RD 1F 1Sh 1R - (damage 9 exhausted), B = character], hand: [Endless Ranks], resources: 5}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: play Endless Ranks
  expect:
    A: damage 0, ready, dice 1, in play

- name: only your own non-unique Red character returns, ready
  p1: {defeated: [T = red character, U = unique red character, B = blue character], aside: [N = red character], hand: [It = 01070], resources: 5}
  p2: {defeated: [F = red character]}
  steps:
    - p1: play It
  expect:
    T: ready damage 0 not defeated
    next: p2
