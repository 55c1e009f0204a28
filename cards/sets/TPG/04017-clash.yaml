- name: yours to melee and theirs to blank
  p1: {pool: [2R], hand: [Clash], resources: 1}
  p2: {pool: [B = 2MD, 2RD]}
  steps:
    - p1: [play Clash]
  expect: {p1: {pool: [1MD]}, p2: {pool: [B -, 2RD]}}
