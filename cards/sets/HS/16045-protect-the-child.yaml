- name: another character takes the child's damage, once
  p1: {play: [Grogu, A = character, Protect The Child]}
  p2: {pool: [2RD, 1RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Grogu]
    - p1: "yes"
    - p2: [resolve 1RD, pick Grogu]
  expect: {A: damage 2, Grogu: damage 1, Protect The Child: exhausted}

- name: others are not covered
  p1: {play: [A = character, B = character, Protect The Child]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {A: damage 2, next: p1}
