- name: at his limit he trades a shield for damage and gains the new one
  p1: {play: [Qui-Gon Jinn (shields 3)], pool: [1Sh]}
  steps:
    - p1: [resolve 1Sh, pick Qui-Gon Jinn, yes]
    - offers: [pick Qui-Gon Jinn, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Qui-Gon Jinn: shields 3
    Pawn2: damage 1

- name: he needs a shield beforehand, and may decline
  p1: {play: [Qui-Gon Jinn], pool: [1Sh, 2Sh]}
  steps:
    - p1: [resolve 1Sh, pick Qui-Gon Jinn, resolve 2Sh, pick Qui-Gon Jinn, no]
  expect:
    Qui-Gon Jinn: shields 3
    Pawn2: damage 0

- name: two shields gained at once trigger him once, and another's shields never
  p1: {play: [Jinn = 01037 (shields 2), A = character], pool: [2Sh, 1Sh]}
  steps:
    - p1: [resolve 2Sh, pick Jinn, "yes", pick Pawn2, resolve 1Sh, pick A]
  expect: {Jinn: shields 3, A: shields 1, Pawn2: damage 1, next: p2}

- name: a shield moved to him is gained
  p1: {play: [Jinn = 01037 (shields 1), A = character (shields 1)], hand: ["Go = event cost 0; play: move 1 shields from you.characters not jedi to you.characters jedi"]}
  steps:
    - p1: [play Go, "yes", pick Pawn2]
  expect: {Jinn: shields 1, A: shields 0, Pawn2: damage 1}
