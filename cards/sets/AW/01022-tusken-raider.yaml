- name: a card pays to resolve one of its own dice
  p1: {play: [Tusken Raider, Gun = upgrade die 1MD 2RD 1F 1Sh 1R - (on Tusken Raider)], hand: [Filler], pool: [character 3RD]}
  luck: [Tusken Raider 1R, Gun 2RD]
  steps:
    - p1: [activate Tusken Raider, yes]
    - offers: [resolve Tusken Raider 1R, resolve Gun 2RD]
    - p1: [resolve Gun 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {hand: [], discard: 1, pool: [Tusken Raider 1R, 3RD]}
    next: p2

- name: the card may be kept
  p1: {play: [Tusken Raider], hand: [Filler]}
  luck: [1R]
  steps:
    - p1: [activate Tusken Raider, no]
  expect:
    p1: {hand: 1, resources: 0}

- name: with no card nothing resolves
  p1: {play: [Tusken Raider]}
  luck: [1R]
  steps:
    - p1: activate Tusken Raider
  expect:
    p1: {pool: [Tusken Raider 1R]}
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 01022], hand: [Filler]}
  luck: [It 1R]
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: its upgrade's die can be resolved, but not a lone modifier or a friend's die
  p1: {play: [Tusken Raider, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on Tusken Raider), Aid = upgrade die +1MD +1MD +1MD +1MD +1MD +1MD (on Tusken Raider)], hand: [Filler], pool: [2MD]}
  luck: [Tusken Raider 1R]
  steps:
    - p1: [activate Tusken Raider, yes]
    - offers: [resolve Tusken Raider 1R, resolve Gun 2RD]
    - p1: [resolve Gun 2RD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {hand: []}}
