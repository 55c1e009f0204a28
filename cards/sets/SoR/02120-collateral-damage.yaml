- name: dice of one kind resolve and a resource is lost
  p1: {hand: [It = 02120], resources: 0, pool: [2MD, +1MD, 3RD, 1ID]}
  p2: {resources: 2}
  steps:
    - p1: [play It, number 2]
    - offers: [resolve 2MD, resolve 3RD]
    - p1: [resolve 2MD, pick +1MD, pick Pawn2]
  expect:
    Pawn2: damage 3
    p2: {resources: 1}
    p1: {pool: [3RD, 1ID]}

- name: without such a die nothing is lost
  p1: {hand: [It = 02120], resources: 0, pool: [1ID]}
  p2: {resources: 2}
  steps:
    - p1: play It
  expect:
    p2: {resources: 2}

- name: with an empty pool nothing is lost
  p1: {hand: [It = 02120]}
  p2: {resources: 2}
  steps:
    - p1: play It
  expect:
    p2: {resources: 2}
