- name: a red die of value one resolves and stays
  p1: {hand: [Small Battles Won], pool: [red character 1R, red support 2R, blue character 1Sh]}
  steps:
    - p1: play Small Battles Won
  expect: {p1: {resources: 1, pool: 3}}

- name: no modifier can be added to it
  p1: {play: [Me = red character die 1RD 2RD 1R 1R 1R -], hand: [It = 15081], pool: [Me 1RD, +2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: [Me 1RD, +2RD]}}
