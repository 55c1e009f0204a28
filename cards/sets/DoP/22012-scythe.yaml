- name: it blanks one die and turns a dark one
  p1: {play: [Scythe], pool: [Scythe Sp, sith character 2R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Scythe Sp, pick 3RD, side 1MD]
  expect:
    p1: {pool: [1MD]}
    p2: {pool: ["-"]}
