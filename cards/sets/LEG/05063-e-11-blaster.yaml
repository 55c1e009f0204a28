- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, E-11 Blaster (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    E-11 Blaster: on B

- name: its die leaves the pool as it moves
  p1: {pool: [2MD]}
  p2: {play: [F = character (damage 9), G = character, It = 05063 (on F)], pool: [It 2ID]}
  steps:
    - p1: [resolve 2MD, pick F]
    - p2: yes
  expect:
    It: on G
    p2: {pool: []}
