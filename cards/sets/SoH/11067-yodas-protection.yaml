- name: your blue characters are shielded
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Protection = 11067], resources: 1}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: play Protection
  expect: {A: shields 1, B: shields 1, C: shields 0, Foe: shields 0}
