- name: a threat adds one
  p1: {play: [A = character, Courage = 23083 (on A)], pool: [Courage 1Sh]}
  p2: {pool: [1MD]}
  steps:
    - p1: [resolve Courage 1Sh, pick A]
  expect: {A: shields 2 health 11}

- name: no threat adds none
  p1: {play: [A = character, Courage = 23083 (on A)], pool: [Courage 1Sh]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Courage 1Sh, pick A]
  expect: {A: shields 1}

- name: an opposing damage modifier raises its shield side
  p1: {play: [It = 23083 (on Pawn1)], pool: [It 1Sh]}
  p2: {pool: [+1MD]}
  steps:
    - p1: [resolve It 1Sh, pick Pawn1]
  expect: {Pawn1: shields 2 health 11}
