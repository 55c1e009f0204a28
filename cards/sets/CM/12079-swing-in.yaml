- name: each sturdy character rolls one die
  luck: [1R, 1R]
  p1: {play: [A = unique character points 9/12 die 1RD 2RD 3MD 1Sh 1R - (elite), B = character die 1RD 2RD 3MD 1Sh 1R -, C = character health 9 die 1RD 2RD 3MD 1Sh 1R -], hand: [Swing = 12079], resources: 2}
  steps:
    - p1: play Swing
    - offers: [done, pick A, pick B]
    - p1: [pick A, pick B]
  expect: {p1: {pool: [A 1R, B 1R]}, A: ready}

- name: an elite with one die in the pool rolls the other, whatever its damage
  p1: {play: [A = character die 1R 2R 1Sh 1Sh 1Sh - (elite damage 8)], pool: [A 1R], hand: [Swing In], resources: 2}
  luck: [2R]
  steps:
    - p1: [play Swing In, pick A]
  expect: {p1: {pool: [A 1R, A 2R]}}
