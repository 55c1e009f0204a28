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

- name: both her dice in the pool add only one, to a vehicle that another pilots too, and not to its mod
  p1: {play: [Iden = 18018 (elite), Ace = character (piloting Jet), Jet = support vehicle die 1R 1R 1R 1R 1R 1R, Kit = upgrade mod die 2R 2R 2R 2R 2R 2R (on Jet)], pool: [Iden 2RD, Iden 2F, Jet 1R, Kit 2R]}
  steps:
    - p1: [resolve Jet 2R, resolve Kit 2R]
  expect: {p1: {resources: 4}}

- name: an opponent who commandeers the vehicle's die gains nothing from her
  turn: p2
  p1: {play: [Iden = 18018 (piloting Jet), Jet = support vehicle die 1R 1R 1R 1R 1R 1R], pool: [Iden 2RD, Jet 1R]}
  p2: {hand: [Commandeer], resources: 2}
  steps:
    - p2: play Commandeer
  expect: {p2: {resources: 1}}

- name: a piloted vehicle's die that you commandeer gains one
  p1: {play: [Iden = 18018], pool: [Iden 2RD], hand: [Commandeer], resources: 2}
  p2: {play: [Ace = character (piloting Jet), Jet = support vehicle die 1R 1R 1R 1R 1R 1R], pool: [Jet 1R]}
  steps:
    - p1: play Commandeer
  expect: {p1: {resources: 2}}
