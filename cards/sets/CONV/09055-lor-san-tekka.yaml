- name: the opponent picks one of your three
  p1: {play: [Lor San Tekka], discard: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [use Lor San Tekka, pick A, pick B, pick C]
    - offers: [pick A, pick B, pick C]
    - p2: pick B
  expect: {p1: {hand: [B], aside: [A, C], discard: [D]}}

- name: two cards are too few
  p1: {play: [Lor San Tekka], discard: [A = event, B = event]}
  steps:
    - p1: use Lor San Tekka
  expect: {p1: {discard: [A, B]}, next: p2}
