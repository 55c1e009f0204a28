- name: ranged damage goes past shields, without modifiers
  p1: {hand: [Go for the Kill], pool: [2RD, 1RD, +1RD, 2MD, 3RD1]}
  p2: {play: [Foe = character (shields 2)], pool: [4RD]}
  steps:
    - p1: play Go for the Kill
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Foe]
  expect:
    Foe: damage 2 shields 2
    p1: {pool: [1RD, +1RD, 2MD, 3RD1]}
    next: p2
