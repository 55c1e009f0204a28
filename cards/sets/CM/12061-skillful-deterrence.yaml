- name: only elite dice find matches
  p1: {play: [A = unique character points 9/12 die 1RD 2RD 3MD 1Sh 1R - (elite), B = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Deterrence = 12061], resources: 2, pool: [A 1RD, A 1Sh, B 1R]}
  p2: {pool: [3RD, 2Sh, 2R]}
  steps:
    - p1: [play Deterrence, "yes"]
    - offers: [pick A 1RD, pick 3RD]
    - p1: [pick 3RD, "no"]
  expect: {p2: {pool: [2Sh, 2R]}, next: p2}
