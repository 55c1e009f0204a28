- name: two cards go back in your order
  p1: {hand: [Misinformation = 11044]}
  p2: {discard: [A = event, B = event, C = event], deck: [D = event]}
  steps:
    - p1: [play Misinformation, pick A, pick B, pick B]
  expect: {p2: {deck: [A, B, D]}}

- name: one card is enough, and it comes from their pile
  p1: {hand: [11044], discard: [C = event]}
  p2: {discard: [A = event, B = event], deck: [Filler]}
  steps:
    - p1: play Misinformation
    - offers: [pick A, pick B, done]
    - p1: [pick A, done]
  expect: {p2: {deck: [A, Filler], discard: [B]}}
