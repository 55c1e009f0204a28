- name: an enemy's defeat may roll its die in
  luck: [1R]
  p1: {play: [Executioner], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    p1: {pool: [Executioner 1R]}

- name: a friend's defeat does not
  p1: {play: [Executioner, A = character (damage 9)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    p1: {pool: []}
    next: p2
