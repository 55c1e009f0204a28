- name: it comes with two shots
  p1: {hand: [Partisan Pistol], resources: 2}
  steps:
    - p1: play Partisan Pistol
  expect: {Partisan Pistol: resources 2}

- name: each use spends one
  p1: {play: [Partisan Pistol (resources 2 on Pawn1)], pool: [Partisan Pistol 3ID]}
  steps:
    - p1: resolve Partisan Pistol 3ID
  expect: {Partisan Pistol: resources 1 in play}

- name: the last discards it
  p1: {play: [Partisan Pistol (resources 1 on Pawn1)], pool: [Partisan Pistol 3ID]}
  steps:
    - p1: resolve Partisan Pistol 3ID
  expect: {Partisan Pistol: in discard, Pawn2: damage 3}
