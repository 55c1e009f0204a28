- name: the weapon is still in the queue when its bearer is activated
  source: FAQ, Mace Windu and Knighthood
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character die 1MD 2RD 2ID 1Sh 1R -], hand: [Quick Draw, Gun = upgrade weapon cost 2 die 1MD 2RD 2ID 1Sh 1R -, Hat = upgrade cost 0], resources: 2}
  luck: [B 1R]
  steps:
    - p1: [play Quick Draw, pick B, yes]
  expect:
    Gun: on B
    A: ready
    p1: {resources: 0, pool: [B 1R]}

- name: the activation can be declined
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], hand: [Quick Draw, Gun = upgrade weapon cost 0 die 1MD 2RD 2ID 1Sh 1R -]}
  steps:
    - p1: [play Quick Draw, no]
  expect:
    Gun: on A
    A: ready

- name: a weapon that is a support cannot go on a character
  p1: {hand: [Quick Draw, Bomb = support weapon cost 0]}
  steps:
    - p1: play Quick Draw
  expect:
    Bomb: in hand

- name: the weapon may go on a support that holds weapons like a character
  p1: {play: [A = character, Fighter = 22078], hand: [Quick Draw, Gun = upgrade weapon cost 0]}
  steps:
    - p1: play Quick Draw
    - offers: [pick A, pick Fighter]

- name: with no weapon to pay for, nobody is activated
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -], hand: [It = 05155, Gun = upgrade weapon cost 2], resources: 1}
  steps:
    - p1: play It
  expect: {A: ready, Gun: in hand, next: p2}

- name: a teammate's character cannot take the weapon
  alliances: true
  p1: {play: [A = character, B = character], hand: [It = 05155, Gun = upgrade weapon cost 0]}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: play It
    - offers: [pick A, pick B]
