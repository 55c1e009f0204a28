- name: it is discarded beside Qui-Gon
  p1: {hand: [Qui-Gon Jinn's Spirit], resources: 1, play: [Qui-Gon Jinn = character]}
  steps:
    - p1: play Qui-Gon Jinn's Spirit
  expect: {Qui-Gon Jinn's Spirit: in discard}

- name: an opposing Qui-Gon does not matter
  p1: {hand: [Qui-Gon Jinn's Spirit], resources: 1}
  p2: {play: [Qui-Gon Jinn = character]}
  steps:
    - p1: play Qui-Gon Jinn's Spirit
  expect: {Qui-Gon Jinn's Spirit: in play}

- name: the special turns your shields into damage
  p1: {play: [Qui-Gon Jinn's Spirit, A = character (shields 1), B = character (shields 2)], pool: [Qui-Gon Jinn's Spirit Sp]}
  steps:
    - p1: [resolve Qui-Gon Jinn's Spirit Sp, pick A, number 2, number 1, pick Pawn2]
  expect: {Pawn2: damage 3, A: shields 0, B: shields 1, Qui-Gon Jinn's Spirit: in deck}

- name: a character with full shields can still spend them
  p1: {play: [A = character (shields 3), It = 11070], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, number 3, pick Pawn2]
  expect: {It: in deck, Pawn2: damage 2, A: shields 0}

- name: it goes into its owner's deck
  p1: {play: [A = character, It = 11070 (owner p2)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, pick A, number 1, pick Pawn2]
  expect: {p2: {deck: 11}, Pawn2: damage 1}
