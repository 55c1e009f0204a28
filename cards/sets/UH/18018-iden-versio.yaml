- name: while her die is in the pool, the piloted vehicle's die gains one
  p1: {play: [Iden = 18018, Jet = support vehicle die 1R 2R 3R 1Sh 1F -], pool: [vehicle support 4R]}
  luck: [Iden 2RD, Jet 2R]
  steps:
    - p1: [activate Iden, "yes"]
    - p2: pass
    - p1: [resolve Jet 3R, resolve 4R]
  expect: {p1: {resources: 7}}

- name: without her die it does not
  p1: {play: [Jet = support vehicle die 1R 2R 3R 1Sh 1F -, Iden = 18018 (piloting Jet)], pool: [Jet 2R]}
  steps:
    - p1: resolve Jet 2R
  expect: {p1: {resources: 2}}
