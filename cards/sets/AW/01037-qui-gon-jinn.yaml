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
