- name: with an empty discard pile two damage moves past shields
  p1: {play: [A = blue character (damage 3), B = red character (damage 3)], hand: [Steadfast], resources: 1}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: play Steadfast
    - offers: [pick B, pick C]
    - p1: pick C
  expect:
    A: damage 1
    C: damage 2 shields 1

- name: otherwise one
  p1: {play: [A = blue character (damage 3)], hand: [Steadfast], resources: 1, discard: [Filler]}
  steps:
    - p1: play Steadfast
  expect:
    A: damage 2
    Pawn2: damage 1

- name: a single damage moves when two are due
  p1: {play: [A = blue character (damage 1)], hand: [Steadfast], resources: 1}
  steps:
    - p1: play Steadfast
  expect:
    A: damage 0
    Pawn2: damage 1

- name: no more damage moves than the receiver has health left
  source: Terms, Move
  p1: {hand: [It = 07064], resources: 1, play: [A = blue character (damage 3), R = red character (damage 3)]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: play It
    - offers: [pick R, pick B, pick C]
    - p1: pick B
  expect: {A: damage 2, B: defeated}

- name: damage cannot go to a character with no health left
  source: Terms, Move
  p1: {hand: [It = 07064], resources: 1, play: [A = blue character (damage 3), R = red character], pool: [1RD]}
  p2: {play: [Guard = 03003 (damage 7), B = character]}
  steps:
    - p1: [resolve 1RD, pick Guard]
    - p2: pass
    - p1: play It
    - offers: [pick R, pick B]

- name: the reprint moves two past shields while the discard pile is empty
  p1: {hand: [It = 20127], resources: 1, play: [A = blue character (damage 3)]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: play It
  expect: {A: damage 1, B: damage 2 shields 2}

- name: the reprint moves no more than the other character can take
  p1: {hand: [It = 20127], resources: 1, play: [A = blue character (damage 3)]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [play It, pick B]
  expect: {A: damage 2, B: defeated}

- name: the damage must come from a character whose damage can go somewhere
  source: Terms, Move
  script: |
    card X1 "Dye"
      support
      ongoing: you.characters gain blue
  p1: {play: [A = blue character (damage 3), Mine = 03003 (damage 7), Dye], hand: [It = 07064], resources: 1, pool: [1MD, 2MD]}
  p2: {play: [Husk = 03003 (damage 7)]}
  steps:
    - p1: [resolve 1MD, pick Mine, resolve 2MD, pick Husk]
    - p2: pass
    - p1: play It
  expect: {A: damage 5, Mine: damage 6}
