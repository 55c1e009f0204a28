- name: rerolls the dice chosen among its own
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [3MD]}
  p2: {play: [B = character, It = 11100 (on A)]}
  luck: [A 3ID, Gun 2RD, A 1R]
  steps:
    - p1: [activate A]
    - p2: ["yes"]
    - offers: [done, pick A 3ID, pick Gun 2RD]
    - p2: [pick A 3ID, done]
  expect:
    p1: {pool: [3MD, A 1R, Gun 2RD]}
    It: in discard
