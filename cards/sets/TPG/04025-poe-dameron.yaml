- name: a shield, and another die of either player turned
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp, 2R]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Poe Dameron Sp, pick Poe Dameron, yes]
    - offers: [pick 2R, pick 3RD]
    - p1: [pick 3RD, side -]
  expect:
    Poe Dameron: shields 1
    p2: {pool: ["-"]}
