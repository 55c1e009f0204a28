- name: the chosen are hurt and readied
  p1: {play: [A = red character (exhausted), B = red character (exhausted), C = unique red character, D = blue character], hand: [Reckless Charge], resources: 2}
  steps:
    - p1: play Reckless Charge
    - offers: [pick A, pick B, done]
    - p1: [pick A, done]
  expect: {A: ready damage 3, B: exhausted damage 0}

- name: a shielded survivor is readied, the one that falls is not, and unique ones are not offered
  p1:
    play: [A = red character (exhausted shields 3), B = red character (exhausted damage 7), C = unique red character (exhausted), D = red character]
    hand: [It = 15019]
    resources: 2
  steps:
    - p1: play It
    - offers: [pick A, pick B, pick D, done]
    - p1: [pick A, pick B, done]
  expect: {A: ready damage 0 shields 0, B: defeated, C: exhausted, D: damage 0}
