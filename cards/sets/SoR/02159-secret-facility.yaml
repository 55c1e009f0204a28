- name: three dice of mixed damage
  p1: {battlefield: It = 02159, pool: [1MD, 2RD, 3ID, 4MD, 1R]}
  steps:
    - p1: [claim, ability It]
    - lacks: [resolve 1R]
    - p1: [resolve 1MD, pick Pawn2, resolve 2RD, pick Pawn2, resolve 3ID]
  expect:
    Pawn2: damage 6
    next: p2

- name: a modifier joins a die and counts as one of the three
  p1: {battlefield: It = 02159, pool: [1RD, +2RD, 1MD, 2MD]}
  steps:
    - p1: [claim, ability It, resolve 1RD, pick +2RD, pick Pawn2, resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: [1MD]}, next: p2}

- name: indirect damage is damage too
  source: Rules Reference, Showing
  p1: {battlefield: It = 02159, pool: [2ID]}
  steps:
    - p1: [claim, ability It, resolve 2ID]
  expect: {Pawn2: damage 2}

- name: a die that may be resolved as damage can be one of them
  source: FAQ, Ataru Strike and Luke Skywalker
  p1: {battlefield: It = 02159, play: [Luke = 07056], pool: [Luke 1Sh]}
  steps:
    - p1: [claim, ability It, resolve Luke 1Sh as melee, pick Pawn2]
  expect: {Pawn2: damage 1}
