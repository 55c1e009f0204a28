- name: the opponent resolves what they like and loses the rest
  p1: {hand: [Anticipate], resources: 2, pool: [1Sh]}
  p2: {pool: [2RD, +1RD, 2R, 3MD, "-"]}
  steps:
    - p1: play Anticipate
    - offers: [done, resolve 2RD, resolve 2R, resolve 3MD]
    - p2: [resolve 2R, resolve 2RD, pick +1RD, pick Pawn1, done]
  expect:
    Pawn1: damage 3
    p1: {pool: [1Sh], resources: 0}
    p2: {pool: [], resources: 2}

- name: resolving none loses all
  p1: {hand: [Anticipate], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Anticipate
    - p2: done
  expect:
    p2: {pool: []}

- name: a resolved die that stays in the pool is spared
  p1: {hand: [Anticipate], resources: 2}
  p2: {play: ["Foe = character health 10 die Sp 1RD 1RD 1R 1R -; special: keep die"], pool: [Foe Sp, "-"]}
  steps:
    - p1: play Anticipate
    - p2: resolve Foe Sp
  expect:
    p2: {pool: [Foe Sp]}

- name: so is one that they resolved through another die's special
  p1: {hand: [Anticipate], resources: 2}
  p2: {play: [Foe = red character, Order = 01007 (on Foe), Ship = 01032], pool: [Order Sp, Ship Sp, "-"]}
  luck: [Ship 3RD]
  steps:
    - p1: play Anticipate
    - p2: [resolve Order Sp, pick Ship Sp, pick Pawn1]
  expect:
    Pawn1: damage 1
    p2: {pool: [Ship 3RD]}

- name: the opponent may add a modifier to a die
  p1: {hand: [It = 01114], resources: 2}
  p2: {pool: [2RD, +1RD]}
  steps:
    - p1: play It
    - p2: [resolve 2RD, pick +1RD, pick Pawn1]
  expect: {Pawn1: damage 3, p2: {pool: []}}
