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

- name: the turn is optional, and his second die can be turned
  p1: {play: [Poe Dameron (elite)], pool: [Poe Dameron Sp, Poe Dameron 1R]}
  steps:
    - p1: [resolve Poe Dameron Sp, pick Pawn2, "yes", side 2RD]
  expect: {Pawn2: shields 1, p1: {pool: [Poe Dameron 2RD]}}
