- name: it pierces shields
  p1: {play: [Beskar Spear (on Pawn1)], pool: [Beskar Spear 2MD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve Beskar Spear 2MD, pick Foe]
  expect: {Foe: damage 2 shields 2}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Beskar Spear (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Beskar Spear: on B}

- name: its modifier is unblockable too, but not the next die
  p1: {play: [A = character, Spear = 16074 (on A)], pool: [Spear 2MD, +1MD, 1MD]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [resolve Spear 2MD, pick +1MD, pick Foe, resolve 1MD, pick Foe]
  expect: {Foe: damage 3 shields 2}
