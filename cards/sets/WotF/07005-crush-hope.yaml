- name: each discard is a damage
  p1: {hand: [Crush Hope, A = event, B = event, C = event], resources: 2}
  p2: {pool: ["-"]}
  steps:
    - p1: [play Crush Hope, pick A, pick B, done]
  expect:
    Pawn2: damage 2
    p1: {hand: [C]}

- name: it needs an opposing blank
  p1: {pool: ["-"], hand: [Crush Hope], resources: 2}
  p2: {pool: [1R]}
  steps:
    - lacks: [play Crush Hope]

- name: only the opponent with a blank is hurt
  p1: {hand: [It = 07005, A = event, B = event], resources: 2}
  p2: {pool: [2RD]}
  p3: {pool: ["-"]}
  steps:
    - p1: [play It, pick A, done]
  expect: {Pawn3: damage 1, Pawn2: damage 0, p1: {hand: [B]}}

- name: the blank need not last until the event resolves
  p1: {play: [Plot = 13004A], hand: [Crush Hope, A = event cost 9], resources: 2}
  p2: {pool: ["-"]}
  luck: [1R]
  steps:
    - p1: [use Plot, pick A]
  expect: {Pawn2: damage 1}

- name: of two opponents with a blank, the one with characters is hurt
  source: part 7, Abilities
  alliances: true
  turn: p2
  p1: {hand: [It = 07005, A = event], resources: 2}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)], pool: ["-"]}
  p4: {pool: ["-"]}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: [play It, pick A]
  expect: {Pawn4: damage 1}

- name: an opponent with no characters is hurt through a support that takes damage
  alliances: true
  turn: p2
  p1: {hand: [It = 07005, A = event], resources: 2}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9), Guard = 25011], pool: ["-"]}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: [play It, pick A]
  expect: {Guard: damage 1, Pawn4: damage 0}
