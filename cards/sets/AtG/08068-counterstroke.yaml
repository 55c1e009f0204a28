- name: it strikes back harder
  turn: p2
  p1: {play: [A = blue character, Counterstroke (on A)], pool: [Counterstroke 1MD]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: [yes, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: it goes only on blue
  p1: {play: [A = blue character, B = red character], hand: [Counterstroke], resources: 2}
  steps:
    - p1: [play Counterstroke]
  expect: {Counterstroke: on A}

- name: with two dice it resolves only one
  turn: p2
  p1: {play: [A = blue character, Counterstroke (elite on A)], pool: [Counterstroke 1MD, Counterstroke 1Sh]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: ["yes", resolve Counterstroke 1MD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [Counterstroke 1Sh]}}

- name: an opponent's indirect damage provokes it, even when blocked
  turn: p2
  p1: {play: [A = blue character (shields 2), It = 08068 (on A)], pool: [It 1Sh]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: [yes, pick A]
  expect: {A: shields 2 damage 0, p1: {pool: 0}}
