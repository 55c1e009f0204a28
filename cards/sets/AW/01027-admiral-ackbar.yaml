- name: playing the last card costs the opponent 2 damage where they choose
  p1: {play: [A = character, B = character], hand: [X = support, Y = support cost 0]}
  p2: {play: [Admiral Ackbar], hand: [Z = support]}
  steps:
    - p1: play X
    - p2: play Z
    - p1: play Y
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    A: damage 0
    B: damage 2
    Admiral Ackbar: damage 0

- name: a last card lost to a die counts
  p1: {play: [Admiral Ackbar], pool: [1Dc]}
  p2: {hand: [Filler]}
  steps:
    - p1: resolve 1Dc
  expect:
    Pawn2: damage 2

- name: it waits behind damage that Count Dooku interrupted
  p1: {play: [Admiral Ackbar], pool: [2RD]}
  p2: {play: [Count Dooku (damage 9), A = character], hand: [Filler]}
  steps:
    - p1: [resolve 2RD, pick Count Dooku]
    - p2: yes
  expect:
    Count Dooku: defeated
    A: damage 2

- name: a last card that someone else plays was not played by its holder
  p1: {play: [Admiral Ackbar, Spy = red character spy], hand: [Raid = 21062, Filler]}
  p2: {hand: [Gift = event cost 0]}
  steps:
    - p1: [play Raid, yes]
  expect:
    Gift: in discard
    Pawn2: damage 0

- name: two last cards discarded together deal 2 once
  p1: {play: [Ackbar = 01027], pool: [2Dc]}
  p2: {hand: [X = event, Y = event]}
  steps:
    - p1: resolve 2Dc
  expect: {Pawn2: damage 2}

- name: the last card spent on a reroll counts
  p1: {hand: [X = event], pool: [2Dc]}
  p2: {play: [Ackbar = 01027]}
  steps:
    - p1: reroll with X
  expect: {Pawn1: damage 2}
