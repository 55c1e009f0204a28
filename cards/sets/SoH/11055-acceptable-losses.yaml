- name: two losses pay two
  p1: {play: [A = character, B = character, C = character], hand: [Losses = 11055]}
  steps:
    - p1: [play Losses, pick A, pick B, done]
  expect: {A: defeated, B: defeated, p1: {resources: 2}}
