- name: it goes on blue characters
  p1: {hand: [Soresu Training], resources: 2, play: [A = blue character, B = blue character, C = red character]}
  steps:
    - p1: play Soresu Training
    - offers: [pick A, pick B]

- name: the special shields, and may trade up to the mastery
  p1: {play: [A = blue character, B = blue character, Soresu Training (on A)], pool: [Soresu Training Sp], discard: [Soresu Mastery]}
  steps:
    - p1: [resolve Soresu Training Sp, pick B, yes]
  expect: {B: shields 2, Soresu Mastery: on A, Soresu Training: in discard}

- name: it may stay
  p1: {play: [A = blue character, Soresu Training (on A)], pool: [Soresu Training Sp], hand: [Soresu Mastery]}
  steps:
    - p1: [resolve Soresu Training Sp, pick A, no]
  expect: {A: shields 2, Soresu Training: on A}
