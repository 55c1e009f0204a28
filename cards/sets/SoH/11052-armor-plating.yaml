- name: discarding it blocks two, with no choice of fewer
  turn: p2
  p1: {play: [A = character, Plate = 11052 (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: yes
  expect: {A: damage 1, Plate: in discard, next: p1}

- name: unused, it stays
  turn: p2
  p1: {play: [A = character, Plate = 11052 (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: no
  expect: {A: damage 3, Plate: on A}
