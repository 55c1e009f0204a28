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

- name: shields block what was unblockable damage
  turn: p2
  p1: {play: [A = yellow character (shields 2), B = character, It = 08105 (on A)]}
  p2: {hand: ["X = event cost 0; play: deal 2 unblockable to one of characters"]}
  steps:
    - p2: [play X, pick B]
    - p1: yes
  expect: {A: damage 0 shields 0, B: damage 0}

- name: it can take an opposing character's damage
  p1: {play: [A = yellow character, It = 08105 (on A)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick Pawn2, yes]
  expect: {A: damage 2, Pawn2: damage 0}

- name: only the amount is passed on, not its kind
  turn: p2
  p1: {play: [A = yellow character, B = character, It = 08105 (on A), Cover = 01164 (on A)]}
  p2: {pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick B]
    - p1: yes
  expect: {A: damage 2, Cover: on A}

- name: it takes one character's share of indirect damage
  turn: p2
  p1: {play: [A = character, B = yellow character, Decoy (on B)]}
  p2: {pool: [3ID]}
  steps:
    - p2: resolve 3ID
    - p1: [3 to A, yes]
  expect: {A: damage 0, B: damage 3, Decoy: exhausted}
