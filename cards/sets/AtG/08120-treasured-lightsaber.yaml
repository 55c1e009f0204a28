- name: it may draw
  p1: {hand: [Treasured Lightsaber], resources: 2}
  steps:
    - p1: [play Treasured Lightsaber, yes]
  expect: {p1: {hand: 1}}

- name: five cards make three
  p1: {play: [Treasured Lightsaber (on Pawn1)], pool: [Treasured Lightsaber Sp], hand: [5x Filler]}
  p2: {play: [A = character (shields 1)]}
  steps:
    - p1: [resolve Treasured Lightsaber Sp, pick A]
  expect: {A: damage 3}

- name: four make two
  p1: {play: [Treasured Lightsaber (on Pawn1)], pool: [Treasured Lightsaber Sp], hand: [4x Filler]}
  steps:
    - p1: [resolve Treasured Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: six cards make three, past shields
  p1: {play: [It = 08120 (on Pawn1)], pool: [It Sp], hand: [6x Filler]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 3 shields 3}
