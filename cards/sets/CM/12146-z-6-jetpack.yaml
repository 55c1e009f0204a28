- name: it arrives with one token, so the first special deals two
  p1: {hand: [Pack = 12146], resources: 2}
  luck: [Sp]
  steps:
    - p1: play Pack
    - p2: pass
    - p1: activate Pawn1
    - p2: pass
    - p1: resolve Pack Sp
  expect: {Pack: resources 2, Pawn2: damage 2}
