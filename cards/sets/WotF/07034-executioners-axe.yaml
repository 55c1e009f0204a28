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
