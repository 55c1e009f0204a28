- name: one more, past shields
  p1: {hand: [It = 11142], resources: 1, pool: [character 2MD, upgrade 3MD], play: [A = character]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3 shields 2
    next: p1 extra

- name: two more for Mr. Bones
  p1: {hand: [It = 11142], resources: 1, play: [A = character, M = 11106], pool: [M 2MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 4

- name: a droid support's die serves, and an upgrade's does not
  p1: {hand: [It = 11142], resources: 1, pool: [droid support 2MD, upgrade 3MD, character 2RD]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 3 shields 2, next: p1 extra}

- name: a shield that may be melee serves
  p1: {hand: [It = 11142], resources: 1, play: [L = 07056], pool: [L 2Sh]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3}
