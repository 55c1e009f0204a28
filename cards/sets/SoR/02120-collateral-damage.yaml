- name: dice of one kind resolve and a resource is lost
  p1: {hand: [It = 02120], resources: 0, pool: [2MD, +1MD, 3RD, 1ID]}
  p2: {resources: 2}
  steps:
    - p1: play It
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

- name: dice within Ezra's reach can all be resolved
  p1: {play: [09089], hand: [It = 02120], pool: [2RD]}
  p2: {play: [B = character], pool: [3RD], claimed: true, controls: true}
  steps:
    - p1: [play It, resolve 2RD, pick B]
    - offers: [resolve 3RD, done]

- name: a modifier joins in, and an indirect die does not
  p1: {hand: [Hit = 02120], pool: [2RD, +1RD, 2ID]}
  p2: {resources: 2}
  steps:
    - p1: [play Hit, pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [2ID]}, p2: {resources: 1}}

- name: an opponent with no resources cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 02120], pool: [2RD]}
  p2: {}
  p3: {resources: 3}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {p3: {resources: 2}, next: p2}
