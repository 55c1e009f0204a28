- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, E-11 Blaster (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    E-11 Blaster: on B
