- name: a die costs one less
  p1: {play: [A = character, Pistol = 23108 (on A)], pool: [3R1, 4R2, Pistol 3RDi1]}
  steps:
    - p1: use Pistol
    - offers: [resolve 3R1, resolve Pistol 3RDi1]
    - p1: [resolve Pistol 3RDi1, pick Pawn2]
  expect: {A: damage 0, Pawn2: damage 3, Pistol: exhausted}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Pistol = 23108 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Pistol: on B}

- name: a cost in indirect damage is lowered too
  p1: {play: [A = character, It = 23108 (on A)], pool: [It 3RDi1]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {A: damage 0, Pawn2: damage 3, It: exhausted}
