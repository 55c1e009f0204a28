- name: only its own die's shields can be shared out
  p1: {play: [A = character, B = character, Diplomatic Immunity (on A)], pool: [Diplomatic Immunity 4Sh, 1Sh]}
  steps:
    - p1: [resolve Diplomatic Immunity 4Sh, done, 1 to A]
    - expect:
        B: shields 3
    - p1: resolve 1Sh
    - offers: [pick A, pick B, pick Pawn2]
    - p1: pick A
  expect:
    A: shields 2

- name: an opponent who resolves the die gives all its shields to one character
  turn: p2
  p1: {play: [A = character, Diplomatic Immunity (on A)], pool: [Diplomatic Immunity 2Sh]}
  p2: {play: [B = red character, C = character], hand: [Ruse = 02095], resources: 3}
  steps:
    - p2: play Ruse
    - offers: [pick A, pick B, pick C]

- name: the shields need not be shared out, and can all go to a teammate
  alliances: true
  p1: {play: [A = character, Diplomatic Immunity (on A)], pool: [Diplomatic Immunity 2Sh]}
  steps:
    - p1: resolve Diplomatic Immunity 2Sh
    - has: [pick Pawn2]
