- name: the host's weapon dice can be rerolled
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Quickdraw Holster (on A), Gun = upgrade weapon die 1MD 2RD 2ID 1Sh 1R - (on A), Hat = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [weapon upgrade 3RD]}
  luck: [A 1R, Hat 1R, Gun 1Sh, Gun 2RD]
  steps:
    - p1: activate A
    - offers: [pick Gun 1Sh, done]
    - p1: pick Gun 1Sh
  expect:
    p1: {pool: [A 1R, Hat 1R, Gun 2RD, 3RD]}
