- name: each upgrade adds one
  p1: {hand: [It = 09109], resources: 2, play: [A = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), X = upgrade (on A)], pool: [A 3ID, W 1MD]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 5
