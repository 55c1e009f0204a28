- name: it outlives its bearer
  p1: {play: [A = character (damage 9), B = character, Gaffi Stick (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    Gaffi Stick: on B

- name: a melee die of yours, even a modifier, pays for 3 damage
  p1: {play: [Hero = character, Gaffi Stick (on Hero)], pool: [Gaffi Stick Sp, 1MD, +2MD, 2RD]}
  p2: {pool: [3MD]}
  steps:
    - p1: resolve Gaffi Stick Sp
    - offers: [pick 1MD, pick +2MD]
    - p1: pick +2MD
    - offers: [pick Hero, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 3
    p1: {pool: [1MD, 2RD]}

- name: no melee die, no damage
  p1: {play: [Hero = character, Gaffi Stick (on Hero)], pool: [Gaffi Stick Sp, 2RD]}
  steps:
    - p1: resolve Gaffi Stick Sp
  expect:
    Pawn2: damage 0
    next: p2

- name: an opposing melee die cannot pay
  p1: {play: [Pawn1 = character, Gaffi Stick (on Pawn1)], pool: [Gaffi Stick Sp]}
  p2: {pool: [2MD]}
  steps:
    - p1: resolve Gaffi Stick Sp
  expect: {Pawn2: damage 0, p2: {pool: 1}, next: p2}
