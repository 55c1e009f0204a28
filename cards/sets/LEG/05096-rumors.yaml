- name: the opponent protects one card
  p1: {hand: [Rumors], resources: 1}
  p2: {hand: [A = event, B = event, C = event]}
  steps:
    - p1: play Rumors
    - p2: pick A
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    B: in discard
    p1: {sees: [C]}
