- name: its second resource removes a two
  p1: {play: [Haulcraft = 23067 (resources 1), Luthen = 23059, A = character], pool: [Haulcraft 1R]}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: [resolve Haulcraft 1R, "yes"]
  expect: {p2: {pool: [1RD, 3RD]}, Luthen: Piloting, A: not Piloting}

- name: an opponent who resolves its die places no resource
  turn: p2
  p1: {play: [Haulcraft = 23067], pool: [Haulcraft 1R]}
  p2: {hand: [Commandeer], resources: 2, pool: [1RD]}
  steps:
    - p2: play Commandeer
  expect:
    Haulcraft: resources 0
    p2: {resources: 1, pool: [1RD]}
