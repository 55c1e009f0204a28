- name: removes every opposing melee die
  p1: {hand: [Block], resources: 2, pool: [1MD]}
  p2: {pool: [2MD, +1MD, 3MD1, 2RD]}
  steps:
    - p1: play Block
  expect:
    p1: {pool: [1MD]}
    p2: {pool: [2RD]}
