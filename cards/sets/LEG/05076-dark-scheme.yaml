- name: one of the top five is discarded
  p1: {hand: [Dark Scheme], resources: 1}
  p2: {deck: [A = event, B = event, C = event, D = event, E = event, F = event]}
  steps:
    - p1: play Dark Scheme
    - offers: [pick A, pick B, pick C, pick D, pick E]
    - p1: pick B
    - offers: [pick A, pick C, pick D, pick E]
    - p1: [pick E, pick D, pick C]
  expect:
    B: in discard
    p2: {deck: 5}
