- name: activating its vehicle deals one indirect
  p1: {hand: [Laser Cannon], resources: 1, play: [Jet = vehicle support die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: play Laser Cannon
    - p2: pass
    - p1: [activate Jet, yes]
  expect: {Pawn2: damage 1, Laser Cannon: on Jet}
