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

- name: a lone card is safe and unseen
  p1: {hand: [05096], resources: 1}
  p2: {hand: [A = event]}
  steps:
    - p1: play Rumors
  expect: {p2: {hand: 1}, p1: {sees: 0}}
