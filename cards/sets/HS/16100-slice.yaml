- name: they take a die and you expose a card
  p1: {hand: [Slice], pool: [1R, 2RD]}
  p2: {hand: [A = event, B = event]}
  steps:
    - p1: play Slice
    - p2: pick 2RD
    - p1: pick B
  expect: {B: detected, A: not detected, p1: {pool: [1R], sees: [A, B]}}

- name: without a die the hand stays hidden
  p1: {hand: [Slice]}
  p2: {hand: [A = event]}
  steps:
    - p1: play Slice
  expect: {p1: {sees: []}}

- name: a die that opponents cannot remove leaves the hand hidden
  p1: {play: [Pawn1 = character, Ship = 09137], pool: [Ship 1R, Jet = hero support vehicle 1Sh], hand: [Slice]}
  p2: {hand: [Dodge]}
  steps:
    - p1: play Slice
  expect: {p1: {pool: [Ship 1R]}, Dodge: detected}

- name: among three players the one who removes the die shows their hand
  p1: {pool: [1R, 2RD], hand: [Slice]}
  p2: {hand: [Dodge]}
  p3: {hand: [Take Cover]}
  steps:
    - p1: [play Slice, pick p3]
    - p3: pick 2RD
  expect: {Take Cover: detected, Dodge: not detected, p1: {pool: 1, sees: [Take Cover]}}
