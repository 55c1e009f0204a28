- name: shields do not help
  p1: {play: [Electro Sword (on Pawn1)], pool: [Electro Sword 2MD]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: [resolve Electro Sword 2MD, pick A]
  expect: {A: damage 2 shields 2}

- name: it outlives its host
  turn: p2
  p1: {play: [A = yellow character leader, B = yellow character, Electro Sword (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters leader"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Electro Sword: on B}

- name: a modifier passes shields with it, and another die does not
  p1: {play: [It = 10018 (on Pawn1)], pool: [It 2MD, +1MD, 1MD]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve It 2MD, pick +1MD, pick B, resolve 1MD, pick B]
  expect: {B: damage 3 shields 2}
