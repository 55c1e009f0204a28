- name: each upgrade adds one
  p1: {hand: [It = 09109], resources: 2, play: [A = character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), X = upgrade (on A)], pool: [A 3ID, W 1MD]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 5

- name: downgrades and a teammate's upgrades add nothing
  p1: {hand: [It = 09109], resources: 2, play: [A = character die 1RD 2ID 1F 1Sh 1R -, C = character, U = upgrade (on A), V = upgrade (on C)], pool: [A 2ID, upgrade 3RD]}
  p2: {play: [B = character, D = downgrade (on A)]}
  steps:
    - p1: play It
  expect: {B: damage 3}
