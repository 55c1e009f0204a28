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

- name: its modifier spends a shot too
  p1: {play: [Pawn1 = character, Partisan Pistol (resources 1 on Pawn1)], pool: [1ID, Partisan Pistol +4ID]}
  steps:
    - p1: [resolve 1ID, pick Partisan Pistol +4ID]
  expect: {Pawn2: damage 5, Partisan Pistol: in discard}
