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

- name: an opposing Sith die must be turned if it is the only one
  p1: {play: [Scythe], pool: [Scythe Sp]}
  p2: {pool: [sith character 2MD]}
  steps:
    - p1: [resolve Scythe Sp, pick 2MD, side 1R]
  expect: {p2: {pool: [1R]}}
