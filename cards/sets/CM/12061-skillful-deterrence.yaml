- name: only elite dice find matches
  p1: {play: [A = unique character points 9/12 die 1RD 2RD 3MD 1Sh 1R - (elite), B = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Deterrence = 12061], resources: 2, pool: [A 1RD, A 1Sh, B 1R]}
  p2: {pool: [3RD, 2Sh, 2R]}
  steps:
    - p1: play Deterrence
    - offers: [pick A 1RD, pick A 1Sh, pick 3RD, pick 2Sh, done]
    - p1: pick 3RD
    - offers: [pick A 1Sh, pick 2Sh, done]
    - p1: done
  expect: {p2: {pool: [2Sh, 2R]}, next: p2}

- name: the dice go together, so one that another protects stays
  p1: {play: [A = unique character points 9/12 die 1F 2RD 3MD 1Sh 1R - (elite)], hand: [Deterrence = 12061], resources: 2, pool: [A 1F, A 2RD]}
  p2: {play: [TIE Pilot], pool: [TIE Pilot 1F, 3RD]}
  steps:
    - p1: [play Deterrence, pick TIE Pilot 1F]
    - lacks: [pick 3RD]

- name: two elite dice of different symbols take one die of each
  p1: {play: [A = character die 1RD 2MD 3RD 1Sh 1R - (elite)], hand: [It = 12061], pool: [A 1RD, A 2MD], resources: 2}
  p2: {pool: [2RD, 3RD, +1MD]}
  steps:
    - p1: [play It, pick 2RD]
    - lacks: [pick 3RD]
    - p1: pick +1MD
  expect: {p2: {pool: [3RD]}}
