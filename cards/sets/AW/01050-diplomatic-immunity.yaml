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

- name: a modifier's shields are shared out with the rest
  p1: {play: [A = character, B = character, It = 01050 (on A)], pool: [It 2Sh, +1Sh]}
  steps:
    - p1: [resolve It 2Sh, pick +1Sh, done, 2 to A]
  expect: {A: shields 2, B: shields 1}

- name: the shields are shared out when an event resolves the die
  p1: {play: [A = character, B = character, It = 01050 (on A)], pool: [It 2Sh], hand: [Natural Talent], resources: 1}
  steps:
    - p1: [play Natural Talent, done, 2 to A]
  expect: {A: shields 2, B: shields 1}
