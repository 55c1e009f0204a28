- name: one die is rerolled, one turned and one removed
  p1: {hand: [Beguile], resources: 2, pool: [1R]}
  p2: {pool: [2RD, 3RD, 3MD]}
  luck: [1Sh]
  steps:
    - p1: play Beguile
    - offers: [pick 2RD, pick 3RD, pick 3MD]
    - p1: [pick 2RD, pick 3RD, side 1MD, pick 3MD]
  expect: {p2: {pool: [1Sh, 1MD]}}

- name: all three steps fall on the same opponent
  p1: {hand: [Beguile], resources: 2}
  p2: {pool: [A = 2RD]}
  p3: {pool: [B = 2MD]}
  luck: [B 1R]
  steps:
    - p1: [play Beguile, pick p3, side 1Sh]
  expect: {p2: {pool: [A 2RD]}, p3: {pool: []}}

- name: the reprint removes nothing when no die can be turned
  p1: {hand: [Trick = 17045], resources: 2}
  p2: {play: [A = character, 13008B], pool: [2RD]}
  luck: [1MD]
  steps:
    - p1: play Trick
  expect: {p2: {pool: [1MD]}, next: p2}
