- name: an enemy's defeat may roll its die in
  luck: [1R]
  p1: {play: [Executioner's Axe (on Pawn1)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    p1: {pool: [Executioner's Axe 1R]}

- name: a die already in the pool stays as it is
  p1: {play: [Executioner's Axe (on Pawn1)], pool: [1RD, Executioner's Axe 1R]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    p1: {pool: [Executioner's Axe 1R]}
    next: p2

- name: the fall of a friend does not roll it
  p1: {play: [A = character, B = character (damage 9), It = 07034 (on A)], pool: [1MD]}
  steps:
    - p1: [resolve 1MD, pick B]
  expect:
    p1: {pool: []}
    next: p2

- name: the die that strikes the last blow comes back
  p1: {play: [A = character, It = 07034 (on A)], pool: [It 1MD]}
  p2: {play: [F = character (damage 9), G = character]}
  luck: [It 1MD]
  steps:
    - p1: [resolve It 1MD, pick F, yes]
  expect:
    p1: {pool: [It 1MD]}
    next: p2
