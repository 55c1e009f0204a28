- name: two dice are resolved for one less each
  p1: {play: [A = red character], hand: [Endure = 23062], resources: 1}
  p2: {pool: [2RD, 3MD, 4RD1, 1R]}
  steps:
    - p1: play Endure
    - offers: [done, pick 2RD, pick 3MD]
    - p1: [pick 2RD, pick 3MD]
    - p2: [resolve 2RD, pick A, pick A]
  expect: {A: damage 3, p2: {pool: [4RD1, 1R]}}
