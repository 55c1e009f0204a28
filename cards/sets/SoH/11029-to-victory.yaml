- name: two fallen foes pay two
  p1: {hand: [Victory = 11029], defeated: [A = character]}
  p2: {defeated: [B = character, C = character]}
  steps:
    - p1: play Victory
  expect: {p1: {resources: 2}}
