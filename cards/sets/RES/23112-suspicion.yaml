- name: two tokens deal two
  p1: {hand: [Suspicion = 23112]}
  p2: {play: [B = character (charm 2)]}
  steps:
    - p1: [play Suspicion, pick B, pick B]
  expect: {B: charm 0 damage 2}

- name: one deals none
  p1: {hand: [Suspicion = 23112]}
  p2: {play: [B = character (charm 1)]}
  steps:
    - p1: [play Suspicion, pick B]
  expect: {B: charm 0, next: p2}
