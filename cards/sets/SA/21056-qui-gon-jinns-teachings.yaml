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

- name: it works at three shields, and on a shield that is moved
  source: the clarification of Qui-Gon Jinn, and Move
  p1: {play: [A = blue character (shields 3), B = character (shields 1), 21056 (on A), "Shift = support; action: move 1 shields from one of (you.characters not blue) to one of you.characters blue"]}
  steps:
    - p1: [use Shift, "yes"]
  expect: {A: shields 3, B: shields 0, Pawn2: damage 1}

- name: a character that cannot gain shields cannot use it
  p1: {play: [A = blue character (shields 1), 21056 (on A)], pool: [1Sh]}
  p2: {play: ["Jam = support; ongoing: opponents.characters cannot be shielded"]}
  steps:
    - p1: [resolve 1Sh, pick A]
  expect: {A: shields 1, Pawn2: damage 0, next: p2}
