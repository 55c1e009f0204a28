- name: an empty hand invites two damage
  p1: {hand: [No Escape], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: play No Escape
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: damage 2

- name: a card in hand forbids it
  p1: {hand: [No Escape], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - lacks: [play No Escape]

- name: the hand need not stay empty until the event resolves
  script: |
    card X1 "Rush"
      event
      cost 0
      play:
        play one of you.hand event
        by opponent: draw 1
  p1: {hand: [Rush, No Escape], resources: 1}
  steps:
    - p1: play Rush
  expect: {Pawn2: damage 2}

- name: only the opponent with no hand is hit
  p1: {hand: [No Escape], resources: 1}
  p2: {hand: [Filler]}
  p3: {}
  steps:
    - p1: play No Escape
  expect: {Pawn2: damage 0, Pawn3: damage 2}

- name: of two opponents with no hand, the one with characters is hit
  source: part 7, Abilities
  alliances: true
  turn: p2
  p1: {hand: [It = 07008], resources: 1}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)]}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: play It
  expect: {Pawn4: damage 2}
