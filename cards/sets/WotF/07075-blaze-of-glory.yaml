- name: the activated character takes the removed damage
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Blaze of Glory], resources: 9}
  p2: {pool: [2RD, 1R, +3MD]}
  steps:
    - p1: play Blaze of Glory
    - offers: [pick 2RD, pick +3MD, done]
    - p1: [pick 2RD, pick +3MD]
  expect:
    A: exhausted damage 5
    p2: {pool: [1R]}

- name: no activation removes nothing
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted)], hand: [Blaze of Glory], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Blaze of Glory
  expect:
    p2: {pool: 1}
    next: p2
