- name: only a lower die goes
  p1: {hand: [It = 09110], resources: 1, pool: [2MD]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [2RD]}
