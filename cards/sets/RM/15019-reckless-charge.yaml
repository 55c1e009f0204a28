- name: the chosen are hurt and readied
  p1: {play: [A = red character (exhausted), B = red character (exhausted), C = unique red character, D = blue character], hand: [Reckless Charge], resources: 2}
  steps:
    - p1: play Reckless Charge
    - offers: [pick A, pick B, done]
    - p1: [pick A, done]
  expect: {A: ready damage 3, B: exhausted damage 0}
