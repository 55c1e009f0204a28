- name: it can shield its host straight away
  p1: {hand: [IB-94 Blaster Pistol], resources: 2}
  steps:
    - p1: [play IB-94 Blaster Pistol, use IB-94 Blaster Pistol]
  expect:
    Pawn1: shields 1
    IB-94 Blaster Pistol: exhausted

- name: at the shield limit it is still exhausted, and its die stays in the pool
  p1: {play: [A = character (shields 3), Gun = 21112 (on A)], pool: [Gun 2RD]}
  steps:
    - p1: use Gun
  expect: {A: shields 3, Gun: exhausted, p1: {pool: [Gun 2RD]}}
