- name: the host takes the hit
  turn: p2
  p1: {play: [A = yellow character, B = character, Decoy (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick B]
    - p1: [yes]
  expect: {A: damage 2, B: damage 0, Decoy: exhausted}

- name: it goes only on yellow
  p1: {play: [A = yellow character, B = red character], hand: [Decoy], resources: 1}
  steps:
    - p1: [play Decoy]
  expect: {Decoy: on A}

- name: it can be declined
  turn: p2
  p1: {play: [A = yellow character, B = character, Decoy (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick B]
    - p1: [no]
  expect: {A: damage 0, B: damage 2, Decoy: ready}
