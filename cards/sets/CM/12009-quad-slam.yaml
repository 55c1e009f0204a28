- name: each character loses one die at most
  p1: {hand: [It = 12009], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite), B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 1RD, Foe 2RD, B 3RD, upgrade 2MD]}
  steps:
    - p1: [play It, pick Foe 1RD]
    - offers: [pick B 3RD, done]
    - p1: [pick B 3RD]
  expect: {p2: {pool: [Foe 2RD, 2MD]}}

- name: the die of a defeated character is out of reach
  luck: [2RD]
  turn: p2
  p1: {hand: [It = 12009], resources: 2}
  p2: {hand: [Beings = 12059], resources: 2, defeated: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p2: play Beings
    - p1: play It
  expect: {p2: {pool: 1}, next: p2}

- name: no more than four of five characters lose a die
  p1: {hand: [It = 12009], resources: 2}
  p2:
    play: [A = character die 1R - - - - -, B = character die 1R - - - - -, C = character die 1R - - - - -, D = character die 1R - - - - -, E = character die 1R - - - - -]
    pool: [A 1R, B 1R, C 1R, D 1R, E 1R]
  steps:
    - p1: [play It, pick A 1R, pick B 1R, pick C 1R, pick D 1R]
  expect: {p2: {pool: [E 1R]}, next: p2}
