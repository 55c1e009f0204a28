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

- name: the cost of the die is still paid
  p1: {hand: [It = 01096], pool: [3RD1, 4RD2, 2MD], resources: 1}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 3 shields 2, p1: {resources: 0}}
