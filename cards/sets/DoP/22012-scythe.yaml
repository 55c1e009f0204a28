- name: it blanks one die and turns a dark one
  p1: {play: [Scythe], pool: [Scythe Sp, sith character 2R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Scythe Sp, pick 3RD, side 1MD]
  expect:
    p1: {pool: [1MD]}
    p2: {pool: ["-"]}

- name: its own die is still in the pool, and can be the one blanked
  p1: {play: [Scythe], pool: [Scythe Sp, 3RD]}
  steps:
    - p1: resolve Scythe Sp
    - offers: [pick Scythe Sp, pick 3RD]
    - p1: pick Scythe Sp
  expect:
    p1: {pool: [3RD]}
