- name: two dice of any symbols resolve, and no third
  luck: [1R]
  p1: {play: [Maz Kanata], pool: [2RD, 1Sh]}
  steps:
    - p1: [activate Maz Kanata, resolve Maz Kanata 1R, resolve 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {resources: 1, pool: [1Sh]}
    next: p2

- name: she may resolve none
  luck: [1R]
  p1: {play: [Maz Kanata]}
  steps:
    - p1: [activate Maz Kanata, done]
  expect:
    p1: {pool: 1}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 02045], pool: [1R]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: a modifier can be one of her two dice
  p1: {play: [Maz = 02045], pool: [2RD, +3RD]}
  luck: [Maz 1Sh]
  steps:
    - p1: [activate Maz, resolve 2RD, pick +3RD, pick Pawn2]
  expect:
    Pawn2: damage 5
    next: p2

- name: her focus turns the die that she resolves next
  p1: {play: [Maz = 02045], pool: [Dud = -]}
  luck: [Maz 1F]
  steps:
    - p1: [activate Maz, resolve Maz 1F, pick Dud -, side 1RD, resolve Dud 1RD, pick Pawn2]
  expect:
    Pawn2: damage 1
