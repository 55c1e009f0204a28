- name: three ranged dice are removed
  p1: {hand: [Dive], resources: 2}
  p2: {pool: [1RD, 2RD, +3RD, 4RD, 1MD]}
  steps:
    - p1: play Dive
    - lacks: [pick 1MD]
    - p1: [pick 1RD, pick 2RD, pick +3RD]
  expect:
    p2: {pool: [4RD, 1MD]}
    next: p1 extra

- name: it takes dice from several pools
  p1: {hand: [It = 05159], pool: [1RD], resources: 2}
  p2: {pool: [+2RD, 2MD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play It, pick 1RD, pick +2RD, pick 3RD]
  expect: {p1: {pool: 0}, p2: {pool: [2MD]}, p3: {pool: 0}, next: p1 extra}
