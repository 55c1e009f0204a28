- name: it goes on blue
  p1: {play: [Major = red character, Monk = blue character], hand: [Qui-Gon Jinn's Teachings], resources: 3}
  steps:
    - p1: play Qui-Gon Jinn's Teachings
  expect: {Qui-Gon Jinn's Teachings: on Monk}

- name: an old shield becomes damage before a new one arrives
  p1: {play: [Monk = blue character (shields 3), Qui-Gon Jinn's Teachings (on Monk)], pool: [1Sh]}
  steps:
    - p1: [resolve 1Sh, pick Monk, "yes"]
  expect: {Monk: shields 3, Pawn2: damage 1}
