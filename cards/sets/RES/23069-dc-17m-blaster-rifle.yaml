- name: an all-Red team adds one
  p1: {play: [A = red character, Rifle = 23069 (on A)], pool: [Rifle 0R]}
  steps:
    - p1: resolve Rifle 1R
  expect: {p1: {resources: 1}}

- name: a mixed team does not
  p1: {play: [A = red character, B = blue character, Rifle = 23069 (on A)], pool: [Rifle 1RD]}
  steps:
    - p1: [resolve Rifle 1RD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Rifle = 23069 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Rifle: on B}

- name: once the only other colour is defeated its side of no value pays one
  turn: p2
  p1: {play: [A = red character, B = blue character (damage 9), It = 23069 (on A)], pool: [It 0R]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick B]
    - p1: resolve It 1R
  expect: {p1: {resources: 1}}
