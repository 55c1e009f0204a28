- name: you turn as many of yours as of theirs
  p1: {pool: [2R, 3R], hand: [Shootout], resources: 9}
  p2: {pool: [2Sh]}
  steps:
    - p1: [play Shootout, pick 2Sh]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1MD, pick 3R, side 1RD]
  expect:
    p1: {pool: [2R, 1RD]}
    p2: {pool: [1MD]}

- name: a die with no damage side cannot be turned to earn one of yours
  p1: {pool: [2R], hand: [Shootout], resources: 3}
  p2: {play: [B = character die 1R 1R 1F 1F - -], pool: [B 1R]}
  steps:
    - p1: play Shootout
  expect: {p1: {pool: [2R]}, next: p2}
