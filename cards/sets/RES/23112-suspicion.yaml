- name: two tokens deal two
  p1: {hand: [Suspicion = 23112]}
  p2: {play: [B = character (charm 2)]}
  steps:
    - p1: [play Suspicion, pick B]
  expect: {B: charm 0 damage 2}

- name: one deals none
  p1: {hand: [Suspicion = 23112]}
  p2: {play: [B = character (charm 1)]}
  steps:
    - p1: play Suspicion
  expect: {B: charm 0, next: p2}

- name: the character must be one with tokens, if there is one
  p1: {play: [A = character (charm 1), C = character], hand: [Suspicion = 23112]}
  p2: {play: [B = character (charm 2)]}
  steps:
    - p1: play Suspicion
    - offers: [pick A, pick B]
