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
