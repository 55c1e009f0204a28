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

- name: an upgrade's die is rerolled, and a downgrade's is not offered
  p1: {play: [Rolling Logs (on B), Curse = downgrade die 1R 1R 1R 1R 1R 2R (on B)], pool: [Curse 2R]}
  p2: {play: [B = character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)]}
  turn: p2
  luck: [3RD, 1Sh]
  steps:
    - p2: activate B
    - p1: "yes"
    - offers: [pick Gun 3RD, done]
    - p1: pick Gun 3RD
  expect: {Rolling Logs: in discard, p2: {pool: [Gun 1Sh]}}
