- name: only ranged dice of either pool
  p1: {hand: [It = 02136], resources: 1, pool: [1RD]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: play It
    - offers: [pick 1RD, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: [2MD]}

- name: a ranged modifier can go
  p1: {hand: [It = 02136], resources: 1}
  p2: {pool: [+2RD, 2ID]}
  steps:
    - p1: play It
  expect: {p2: {pool: [2ID]}}

- name: the reprint must take your own die if it is the only one
  p1: {hand: [It = 04043], resources: 1, pool: [3RD1]}
  p2: {pool: [2ID, 2MD]}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, p2: {pool: 2}}
