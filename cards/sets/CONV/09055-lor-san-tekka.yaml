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

- name: with the reprint, you say which opponent picks
  p1: {play: [Lor = 20283], discard: [A = event, B = event, C = event]}
  p2: {}
  p3: {}
  steps:
    - p1: [use Lor, pick p3]
    - p3: pick C
  expect: {p1: {hand: [C], aside: [A, B], discard: []}}
