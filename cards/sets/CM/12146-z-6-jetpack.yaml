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

- name: the reprint enters with a resource and first deals two
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R], hand: [It = 20195], resources: 2}
  luck: [Sp]
  steps:
    - p1: play It
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: resolve It Sp
  expect: {It: resources 2, Pawn2: damage 2}
