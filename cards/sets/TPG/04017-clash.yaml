- name: yours to melee and theirs to blank
  p1: {pool: [2R], hand: [Clash], resources: 1}
  p2: {pool: [B = 2MD, 2RD]}
  steps:
    - p1: [play Clash]
  expect: {p1: {pool: [1MD]}, p2: {pool: [B -, 2RD]}}

- name: the second half needs no die of yours
  p1: {hand: [It = 04017], resources: 1}
  p2: {pool: [+2MD, 2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: ["-", 2RD]}}
