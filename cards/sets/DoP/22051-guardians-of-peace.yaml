- name: three rerolled dice give two shields
  p1: {play: [Guardians Of Peace], pool: [3Re, 2R]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [resolve 3Re, pick 2R, pick 2RD, pick 2MD, yes, pick Pawn1]
  expect:
    Pawn1: shields 2
    Guardians Of Peace: exhausted

- name: two give one
  p1: {play: [Guardians Of Peace], pool: [2Re]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [resolve 2Re, pick 2RD, pick 2MD, yes, pick Pawn1]
  expect:
    Pawn1: shields 1

- name: a modifier without a symbol shows no reroll
  p1: {play: [A = character, It = 22051, Walker = 11134], pool: [trooper character 1Re, "Walker +2*"]}
  steps:
    - p1: [resolve 1Re, "pick Walker +2*", "no"]
  expect: {It: ready, next: p2}

- name: rerolls of two dice add up within the turn, opposing dice included
  p1: {play: [It = 22051], pool: [2Re, 1Re]}
  p2: {pool: [X = 1RD, Y = 2RD, Z = 3RD]}
  luck: [X 1R, Y 1R, Z 1R]
  steps:
    - p1: [resolve 2Re, pick X 1RD, pick Y 2RD, no, resolve 1Re, pick Z 3RD, yes, pick Pawn1]
  expect: {Pawn1: shields 2}
