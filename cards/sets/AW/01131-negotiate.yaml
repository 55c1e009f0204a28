- name: a character die costs the opponent two dice of their choice
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [Negotiate], resources: 1, pool: [Ace 1RD, Ace 1R, upgrade 2MD]}
  p2: {pool: [3MD, 2R, 2Sh]}
  steps:
    - p1: play Negotiate
    - offers: [pick Ace 1RD, pick Ace 1R]
    - p1: pick Ace 1R
    - p2: pick 2R
  expect:
    p1: {pool: [Ace 1RD, 2MD]}
    p2: {pool: [3MD]}

- name: without a character die it does nothing
  p1: {hand: [Negotiate], resources: 1, pool: [upgrade 2MD]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Negotiate
  expect:
    p1: {pool: 1}
    p2: {pool: 1}

- name: an opponent with no dice cannot be chosen over one with some
  p1: {hand: [Negotiate], resources: 1, pool: [character 1R]}
  p2: {}
  p3: {pool: [3MD, 2R]}
  steps:
    - p1: play Negotiate
  expect:
    p3: {pool: []}

- name: a character with Resilience loses only one of its dice
  p1: {play: [A = character die 1MD 1RD 1Sh 1R - -], hand: ["01131"], pool: [A 1R], resources: 1}
  p2: {play: [B = 23088 (elite)], pool: [B 2MD, B 3MD, 1R]}
  steps:
    - p1: play Negotiate
    - p2: pick B 2MD
  expect: {p2: {pool: [B 3MD]}}

- name: the reprint takes a lone die, whatever guards it against opponents
  card: "17040"
  p1: {play: [A = character die 1MD 1RD 1Sh 1R - -], hand: ["17040"], pool: [A 1R], resources: 1}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2MD]}
  steps:
    - p1: play Negotiate
  expect: {p1: {pool: []}, p2: {pool: []}, Stolen Datapad: on B}
