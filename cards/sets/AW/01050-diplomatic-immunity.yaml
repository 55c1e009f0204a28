- name: only its own die's shields can be shared out
  p1: {play: [A = character, B = character, Diplomatic Immunity (on A)], pool: [Diplomatic Immunity 4Sh, 1Sh]}
  steps:
    - p1: [resolve Diplomatic Immunity 4Sh, 1 to A]
    - expect:
        B: shields 3
    - p1: resolve 1Sh
    - offers: [pick A, pick B, pick Pawn2]
    - p1: pick A
  expect:
    A: shields 2
