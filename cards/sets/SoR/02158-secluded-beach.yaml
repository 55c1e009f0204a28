- name: only their ranged die goes
  p1: {battlefield: It = 02158, pool: [1RD]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: [claim, ability It]
  expect:
    p2: {pool: [2MD]}
    p1: {pool: 1}

- name: a ranged modifier can go, and your own die cannot
  p1: {battlefield: It = 02158, pool: [3RD]}
  p2: {pool: [+2RD, 2ID]}
  steps:
    - p1: [claim, ability It]
  expect: {p1: {pool: [3RD]}, p2: {pool: [2ID]}}
