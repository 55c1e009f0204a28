- name: one damage for one damage
  p1: {hand: [Influenced]}
  steps:
    - p1: [play Influenced, option 1, pick Pawn2]
  expect: {Pawn1: damage 1, Pawn2: damage 1}

- name: or for a turned die
  p1: {hand: [Influenced]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Influenced, option 2, side 1R]
  expect: {Pawn1: damage 1, p2: {pool: [1R]}}

- name: or for a card
  p1: {hand: [Influenced]}
  steps:
    - p1: [play Influenced, option 3]
  expect: {Pawn1: damage 1, p1: {hand: 1}}

- name: an ally with no character cannot pay the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9)], hand: [It = 24035]}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: play It
  expect: {next: p3}

- name: a shield may block the damage that pays for it
  p1: {play: [A = character (shields 1)], hand: [24035]}
  steps:
    - p1: [play Influenced, option 3]
  expect: {A: damage 0 shields 0, p1: {hand: 1}}
