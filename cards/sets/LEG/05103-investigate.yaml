- name: one of the top five is taken
  p1: {deck: [A = event, B = event, C = event, D = event, E = event, F = event], hand: [Investigate], resources: 1}
  steps:
    - p1: play Investigate
    - offers: [pick A, pick B, pick C, pick D, pick E]
    - p1: pick B
    - offers: [pick A, pick C, pick D, pick E]
    - p1: [pick E, pick D, pick C]
  expect:
    p1: {hand: [B], deck: 5}
