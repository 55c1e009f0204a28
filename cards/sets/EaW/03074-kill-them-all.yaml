- name: spares the unique
  p1: {play: [A = character], hand: [It = 03074], resources: 5}
  p2: {play: [B = character, C = unique character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 1
    C: damage 0
    A: damage 0

- name: every opponent is hit, and neither you nor a support
  p1: {play: [A = character], hand: [It = 03074], resources: 1}
  p2: {play: [B = character (shields 1), Bubble Shield]}
  p3: {play: [C = character]}
  steps:
    - p1: play It
  expect: {A: damage 0, B: damage 0 shields 0, C: damage 1, Bubble Shield: damage 0}
