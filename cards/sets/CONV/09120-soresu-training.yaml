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

- name: an opposing character can be shielded
  p1: {play: [A = blue character, "09120 (on A)"], pool: [Soresu Training Sp]}
  steps:
    - p1: [resolve Soresu Training Sp, pick Pawn2, no]
  expect: {Pawn2: shields 2}

- name: the mastery comes from the discard pile to the same character
  p1: {play: [A = blue character, B = blue character, "09120 (on A)"], discard: ["09119"], pool: [Soresu Training Sp]}
  steps:
    - p1: [resolve Soresu Training Sp, pick B, yes]
  expect: {Soresu Mastery: on A}
