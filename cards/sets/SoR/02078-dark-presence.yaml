- name: the opponent gives up a die
  p1: {play: [A = character die 1Dc - - - - -, It = 02078]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  luck: [1Dc]
  steps:
    - p1: [activate A, "yes"]
    - p2: [pick 1R]
  expect:
    p2: {pool: [2RD]}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02078]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    next: p2

- name: it fires when an opponent rerolls your die into a discard
  turn: p2
  p1: {play: [A = character die 1Dc 1R - - - -, It = 02078], pool: [A 1R]}
  p2: {hand: ["Jolt = event cost 0; play: reroll opponent.pool"], pool: [2MD]}
  luck: [A 1Dc]
  steps:
    - p2: play Jolt
    - p1: yes
  expect: {It: exhausted, p2: {pool: []}}
