- name: different kinds of damage resolve together
  p1: {pool: [2RD, 3ID, 1R], hand: [Take the Fight to Them], resources: 9}
  steps:
    - p1: play Take the Fight to Them
    - offers: [resolve 2RD, resolve 3ID, done]
    - p1: [resolve 3ID, resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 5
    p1: {pool: [1R]}

- name: a modifier joins a die of its symbol
  p1: {hand: [It = 07126], pool: [2RD, +1RD, +2MD, 1R]}
  steps:
    - p1: [play It, resolve 2RD, pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [+2MD, 1R]}}

- name: a shield that Luke may resolve as melee is among them
  p1: {play: [Luke = 07056], hand: [It = 07126], pool: [Luke 2Sh]}
  steps:
    - p1: play It
    - offers: [resolve Luke 2Sh as melee, done]
