- name: two of the top three go
  p1: {hand: [Rewritten History], resources: 1}
  p2: {deck: [A = event, B = event, C = event, D = event]}
  steps:
    - p1: [play Rewritten History, pick p2, pick A]
    - offers: [pick B, pick C]
    - p1: pick C
  expect: {p2: {discard: [A, C], deck: 2}}

- name: your own deck of one card loses that card
  p1: {hand: [It = 16020], resources: 1, deck: [A = event]}
  steps:
    - p1: [play It, pick p1]
  expect: {A: in discard}

- name: an empty deck has nothing to reveal
  p1: {hand: [It = 16020], resources: 1, deck: [A = event]}
  p2: {deck: []}
  steps:
    - p1: play It
  expect: {A: in discard}
