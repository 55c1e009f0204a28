- name: a hero card shields a foe
  p1: {play: [Tseebo]}
  p2: {hand: [A = hero event]}
  steps:
    - p1: activate Tseebo
  expect: {A: detected, Pawn2: shields 2}

- name: another does not
  p1: {play: [Tseebo]}
  p2: {hand: [A = event]}
  steps:
    - p1: activate Tseebo
  expect: {A: detected, Pawn2: shields 0}

- name: a hero card that another character detects shields nobody
  p1: {play: [Tseebo, B = character; Detect]}
  p2: {hand: [A = hero event]}
  steps:
    - p1: activate B
  expect: {A: detected, Pawn2: shields 0}
