- name: only his own shield sides can be melee
  p1: {play: [Luke Skywalker], pool: [Luke Skywalker 2Sh, 1Sh]}
  steps:
    - has: [resolve Luke Skywalker 2Sh]
    - lacks: [resolve 1Sh as melee]
    - p1: [resolve Luke Skywalker 2Sh as melee, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a side that an effect makes a shield can be melee
  source: the FAQ
  p1: {play: [Luke Skywalker], pool: [Luke Skywalker 1R], hand: ["Ward = event cost 0; play: resolve one of you.pool as shield"]}
  steps:
    - p1: [play Ward, resolve Luke Skywalker 1R as melee, pick Pawn2]
  expect:
    Pawn2: damage 1

- name: for removal it is still a shield
  source: the FAQ
  turn: p2
  p1: {play: [Luke Skywalker], pool: [Luke Skywalker 2Sh]}
  p2: {hand: [Block], resources: 2}
  steps:
    - p2: play Block
  expect:
    p1: {pool: 1}

- name: he passes a blue ability to another blue character
  p1: {play: [Luke Skywalker, A = blue character, B = red character, Art = blue upgrade ability (on Luke Skywalker), Axe = blue upgrade weapon (on Luke Skywalker), Drill = red upgrade ability (on Luke Skywalker)]}
  p2: {play: [C = blue character]}
  steps:
    - p1: use Luke Skywalker
    - offers: [pick A, pick C]
    - p1: pick A
  expect:
    Art: on A

- name: his ability can move to an opponent's blue character
  p1: {play: [It = 07056, U = blue upgrade ability die 1MD 2RD 2ID 1Sh 1R - (on It), A = blue character, R = red character], pool: [U 1R]}
  p2: {play: [B = blue character]}
  steps:
    - p1: use It
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {U: on A, p1: {pool: []}}

- name: the reprint's shield takes a melee modifier
  p1: {play: [Luke = 17015], pool: [Luke 2Sh, +2MD]}
  steps:
    - p1: [resolve Luke 2Sh as melee, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: a melee modifier adds to his shield side
  p1: {play: [07056], pool: [Luke Skywalker 1Sh, +2MD]}
  steps:
    - p1: [resolve Luke Skywalker 1Sh as melee, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: the moved ability's die leaves the pool
  p1: {play: [07056, A = blue character, Gift = blue upgrade ability die 1RD 2RD 3RD 1Sh 1R - (exhausted on Luke Skywalker)], pool: [Gift 3RD]}
  steps:
    - p1: use Luke Skywalker
  expect: {Gift: exhausted on A, p1: {pool: 0}}
