- name: two cards go back in your order
  p1: {hand: [Misinformation = 11044]}
  p2: {discard: [A = event, B = event, C = event], deck: [D = event]}
  steps:
    - p1: [play Misinformation, pick A, pick B, pick B]
  expect: {p2: {deck: [A, B, D]}}
