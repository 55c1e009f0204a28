- name: a pair of symbols deals four
  p1: {play: [A = character, Tyrant = 23028 (on A)], pool: [1Sh, 1R, 2R]}
  steps:
    - p1: use Tyrant
    - offers: [pick 1R, pick 2R]
    - p1: pick 1R
  expect: {Pawn2: damage 4, p1: {pool: [1Sh]}, Tyrant: exhausted}

- name: different symbols cannot pay
  p1: {play: [A = character, Tyrant = 23028 (on A)], pool: [1Sh, 1R]}
  steps:
    - lacks: [use Tyrant]

- name: a modifier pairs with its own die, and the odd die is left
  p1: {play: [A = character, It = 23028 (on A)], pool: [1Sh, It 2RD, +1RD]}
  steps:
    - p1: use It
    - lacks: [pick 1Sh]
    - p1: pick It 2RD
  expect: {Pawn2: damage 4, It: exhausted, p1: {pool: [1Sh]}}
