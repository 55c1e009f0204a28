- name: removes one of its damage dice
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), Hat = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [3MD]}
  p2: {play: [B = character, It = 11099 (on A)]}
  luck: [A 3ID, Gun 2RD, Hat 1R]
  steps:
    - p1: [activate A]
    - p2: ["yes"]
    - offers: [pick A 3ID, pick Gun 2RD]
    - p2: [pick A 3ID]
  expect:
    p1: {pool: 3}
    It: in discard

- name: an upgrade's die that was already in the pool can go
  turn: p2
  p1: {play: [It = 11099 (on Foe)]}
  p2: {play: [Foe = character die 1R 1R 1R 1R 1R 1R, Gun = upgrade die +2RD 1R 1R 1R 1R - (on Foe)], pool: [Gun +2RD, 3MD]}
  steps:
    - p2: activate Foe
    - p1: "yes"
  expect: {It: in discard, p2: {pool: [3MD, Foe 1R]}}
