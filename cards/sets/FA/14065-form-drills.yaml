- name: two moves of different titles join the deck
  source: Clarifications, Form Drills
  p1: {hand: [Form Drills], aside: [2x A = event move, B = villain event move, C = event move, D = event]}
  steps:
    - p1: [play Form Drills, pick A]
    - offers: [pick B, pick C]
    - p1: pick B
  expect: {p1: {deck: 12, aside: [A, C, D]}}
