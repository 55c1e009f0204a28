- name: it can shield its host straight away
  p1: {hand: [IB-94 Blaster Pistol], resources: 2}
  steps:
    - p1: [play IB-94 Blaster Pistol, use IB-94 Blaster Pistol]
  expect:
    Pawn1: shields 1
    IB-94 Blaster Pistol: exhausted
