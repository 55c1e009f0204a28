- name: your own indirect damage may be answered
  p1: {play: [0-0-0], hand: ["Ow = event cost 0; play: deal 2 indirect to you"]}
  steps:
    - p1: [play Ow, yes]
  expect:
    Pawn1: damage 2
    Pawn2: damage 1

- name: the opponent's is not
  turn: p2
  p1: {play: [0-0-0]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect:
    Pawn2: damage 0
    next: p1

- name: it answers even when the damage defeats your character
  p1: {play: [A = character (damage 9), B = character, 0-0-0], hand: ["X = event cost 0; play: deal 1 indirect to you"]}
  steps:
    - p1: [play X, 1 to A, yes]
  expect:
    A: defeated
    Pawn2: damage 1

- name: a die that you make an opponent resolve is their damage
  p1: {play: [0-0-0], hand: [Clash = 08042], pool: [1MD]}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Clash, pick Pawn2]
  expect:
    Pawn1: damage 2
    Pawn2: damage 1
    next: p1 extra

- name: one split of indirect damage triggers once though a share is blocked
  p1: {play: [A = character, B = character, 0-0-0, Mask = 07066 (on A)], hand: ["Ow = event cost 0; play: deal 2 indirect to you"]}
  steps:
    - p1: [play Ow, 1 to A, yes, yes]
  expect: {Pawn2: damage 1, next: p2}

- name: a die's cost in indirect damage is dealt to yourself
  p1: {play: [0-0-0], pool: [2Ri1]}
  steps:
    - p1: [resolve 2Ri1, yes]
  expect: {Pawn1: damage 1, Pawn2: damage 1}

- name: damage put on a support that then leaves play counts
  p1: {play: [0-0-0, Bubble Shield (damage 2)], hand: ["Ow = event cost 0; play: deal 1 indirect to you"]}
  steps:
    - p1: [play Ow, 0 to Pawn1, yes]
  expect: {Bubble Shield: in discard, Pawn2: damage 1}

- name: your own die resolved by an opponent is their damage
  turn: p2
  p1: {play: [0-0-0, A = character die 2ID - - - - -], pool: [A 2ID]}
  p2: {hand: [Paid Off], resources: 2}
  steps:
    - p2: play Paid Off
  expect: {A: damage 2, Pawn2: damage 0, next: p1}
