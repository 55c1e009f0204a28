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
