- name: three droids draw a card
  p1: {play: [A = character droid, B = character droid, C = support droid die 1RD 2RD 3MD 1Sh 1R -, D = character], hand: [Outing = 11079]}
  steps:
    - p1: [play Outing, pick A, pick B, pick C]
  expect: {C: exhausted, D: ready, p1: {hand: 1}}

- name: two do not
  p1: {play: [A = character droid, B = character droid], hand: [Outing = 11079]}
  steps:
    - p1: [play Outing, pick A, pick B]
  expect: {B: exhausted, p1: {hand: 0}}

- name: an exhausted droid and a droid support without a die do not make up the three
  p1: {play: [A = character droid, B = character droid, C = character droid (exhausted), D = 12034], hand: [Outing = 11079]}
  steps:
    - p1: [play Outing, pick A, pick B]
  expect: {D: ready, p1: {hand: 0}, next: p2}
