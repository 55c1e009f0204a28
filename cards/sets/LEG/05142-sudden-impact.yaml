- name: half your die, rounded up, hits each opposing character
  p1: {pool: [3RD, 2R], hand: [Sudden Impact], resources: 1}
  p2: {play: [A = character, B = character], pool: [2MD]}
  steps:
    - p1: play Sudden Impact
  expect:
    A: damage 2
    B: damage 2
    Pawn1: damage 0
    p1: {pool: [2R]}
