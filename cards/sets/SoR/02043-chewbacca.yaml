- name: deals what their die is turned to
  p1: {play: [A = character, It = 02043], pool: [It Sp]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [resolve It Sp]
    - offers: [side 1MD, side 2RD, side 3ID]
    - p1: [side 2RD, pick B]
  expect:
    B: damage 2
    p2: {pool: [B 2RD]}

- name: resolved from an opponent's pool, it is not one of their dice
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [A = red character], hand: [Sensor Placement], resources: 2}
  p2: {play: [It = 02043], pool: [It Sp]}
  steps:
    - p1: play Sensor Placement
  expect:
    It: damage 0
    next: p2
