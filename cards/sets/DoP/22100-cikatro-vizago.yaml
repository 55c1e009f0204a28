- name: he rerolls only a die without a cost
  luck: [1Ri1, 1Sh]
  p1: {play: [Cikatro Vizago]}
  p2: {pool: [3RD1, 2MD]}
  steps:
    - p1: [activate Cikatro Vizago, yes]
  expect:
    p2: {pool: [3RD1, 1Sh]}

- name: the opponent pays his resource cost
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 3ID1]}
  p2: {resources: 1}
  steps:
    - p1: [use Cikatro Vizago, yes]
  expect:
    Pawn2: damage 3
    p2: {resources: 0}

- name: or his cost in damage
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 1Ri1]}
  steps:
    - p1: [use Cikatro Vizago, yes]
  expect:
    Pawn2: damage 1
    Cikatro Vizago: damage 0
    p1: {resources: 1}

- name: unpaid, the die is not resolved
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 3ID1], resources: 1}
  steps:
    - p1: use Cikatro Vizago
  expect:
    p1: {pool: 1}
    next: p2

- name: an opponent with no characters cannot pay in damage
  alliances: true
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 1Ri1]}
  p3: {play: [Last = character (damage 9)], pool: [1RD]}
  turn: p3
  steps:
    - p3: [resolve 1RD, pick Last]
    - p2: pass
    - p4: pass
    - p1: [use Cikatro Vizago, yes]
  expect: {Pawn4: damage 1, p1: {resources: 1}}

- name: a side with no cost leaves nothing to pay, so it is not resolved
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 2RD]}
  p2: {resources: 2}
  steps:
    - p1: use Cikatro Vizago
  expect:
    p1: {pool: [Cikatro Vizago 2RD]}
    next: p2

- name: of several opponents, one who can pay is made to
  p1: {play: [Cikatro Vizago], pool: [Cikatro Vizago 3ID1]}
  p2: {}
  p3: {resources: 1}
  steps:
    - p1: [use Cikatro Vizago, yes, pick p2]
  expect:
    Pawn2: damage 3
    p3: {resources: 0}
