- name: a yellow host resolves it alone
  p1: {play: [A = yellow character, It = 14029 (on A)], pool: [It +3MD]}
  steps:
    - p1: [resolve It +3MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a red host cannot
  p1: {play: [A = red character, It = 14029 (on A)], pool: [It +3MD]}
  steps:
    - lacks: [resolve It +3MD]

- name: an opponent cannot resolve it alone
  turn: p2
  p1: {play: [A = yellow character, Petar = 14029 (on A)], pool: [Petar +3MD]}
  p2: {hand: ["Seize = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: play Seize
  expect: {A: damage 0, p1: {pool: [Petar +3MD]}, next: p1}

- name: a yellow support is no yellow character
  p1: {play: [A = yellow character, Fighter = 22078, Petar = 14029 (on Fighter)], pool: [Petar +3MD]}
  steps:
    - lacks: [resolve Petar +3MD]

- name: an effect that resolves a die can resolve it alone
  p1: {play: [A = yellow character, K = 14029 (on A)], pool: [K +3MD], hand: ["Go = event cost 0; play: resolve one of you.pool"]}
  steps:
    - p1: [play Go, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a second copy modifies the first
  p1: {play: [A = yellow character, K = 14029 (on A), L = 14029 (on A)], pool: [K +3MD, L +1MD]}
  steps:
    - p1: [resolve K +3MD, pick L +1MD, pick Pawn2]
  expect: {Pawn2: damage 4}
