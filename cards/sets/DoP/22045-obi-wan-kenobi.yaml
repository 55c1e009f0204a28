- name: he can guard against two dice and not a third
  p1: {play: [Obi-Wan Kenobi]}
  p2: {pool: [1RD, 2MD, 3ID, 1Sh]}
  steps:
    - p1: activate Obi-Wan Kenobi
    - offers: [pick 1RD, pick 2MD, pick 3ID, done]
    - p1: [pick 1RD, pick 2MD]
  expect: {Obi-Wan Kenobi: damage 3, p2: {pool: [3ID, 1Sh]}, next: p2}

- name: his discard side can strike, with a melee modifier, and other discard dice cannot
  p1: {play: [Obi-Wan Kenobi], pool: [Obi-Wan Kenobi 2Dc, +1MD, 1Dc]}
  p2: {hand: [Filler]}
  steps:
    - has: [resolve Obi-Wan Kenobi 2Dc]
    - lacks: [resolve 1Dc as melee]
    - p1: [resolve Obi-Wan Kenobi 2Dc as melee, pick +1MD, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {hand: 1}}

- name: he shields any character and rerolls those of its dice that he likes
  p1: {play: [Obi-Wan Kenobi], pool: [Obi-Wan Kenobi 2Dc]}
  p2: {play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -, Gun = upgrade die 1RD 3RD 1MD 1Sh 1R - (on Foe)], pool: [Foe 2RD, Gun 3RD, 2MD]}
  luck: [Gun 1R]
  steps:
    - p1: [use Obi-Wan Kenobi, pick Foe]
    - offers: [pick Foe 2RD, pick Gun 3RD, done]
    - p1: pick Gun 3RD
  expect: {Foe: shields 1, p2: {pool: [Foe 2RD, Gun 1R, 2MD]}}

- name: a character full of shields still has its dice rerolled, but not a downgrade's
  luck: [1R]
  p1: {play: [Obi-Wan Kenobi, Hex = downgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], pool: [Hex 2RD]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (shields 3)], pool: [Foe 3RD]}
  steps:
    - p1: [use Obi-Wan Kenobi, pick Foe]
    - offers: [pick Foe 3RD, done]
    - p1: pick Foe 3RD
  expect:
    Foe: shields 3
    p2: {pool: [Foe 1R]}
