- name: it arrives with two tokens, and the next round takes one
  p1: {hand: [Bomb = 12142], resources: 1}
  steps:
    - p1: play Bomb
    - p2: pass
    - p1: pass
  expect: {Bomb: in play resources 1, round: 2, next: p1}

- name: the last token deals three to either player
  p1: {play: [Bomb = 12142 (resources 1)]}
  steps:
    - p1: pass
    - p2: pass
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect: {Bomb: in discard, Pawn2: damage 3}

- name: the reprint is a weapon, and can go off against its own player
  p1: {play: [A = character (shields 1), Bomb = 20158 (resources 1)]}
  steps:
    - expect: {Bomb: weapon}
    - p1: pass
    - p2: pass
    - p1: pick p1
  expect: {Bomb: in discard, A: damage 2 shields 0, Pawn2: damage 0}
