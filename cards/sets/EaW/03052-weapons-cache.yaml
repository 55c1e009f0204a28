- name: a cheap weapon
  p1: {pool: [It Sp], hand: [W = upgrade weapon cost 3, U = upgrade], resources: 1, play: [A = character, It = 03052]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    W: on A
    p1: {resources: 0}

- name: a weapon that is a mod is played on a vehicle, and the play is not optional
  p1: {play: [A = character, It = 03052, Tank = support vehicle], pool: [It Sp], hand: [Gun = 08133, Hat = upgrade equipment cost 1]}
  steps:
    - p1: resolve It Sp
  expect: {Gun: on Tank, Hat: in hand}
