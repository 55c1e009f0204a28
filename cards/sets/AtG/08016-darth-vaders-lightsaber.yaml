- name: on Vader a resource rolls his die and deals one
  p1: {play: [Darth Vader = character die 1RD 2MD 1F 1Sh 1R -, Darth Vader's Lightsaber (on Darth Vader)], pool: [Darth Vader's Lightsaber 1MD], resources: 1}
  luck: [1R]
  steps:
    - p1: [resolve Darth Vader's Lightsaber 1MD, pick Pawn2, yes, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0, pool: [Darth Vader 1R]}}

- name: on another it only rolls
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Darth Vader's Lightsaber (on A)], pool: [Darth Vader's Lightsaber 1MD], resources: 1}
  luck: [1R]
  steps:
    - p1: [resolve Darth Vader's Lightsaber 1MD, pick Pawn2, yes]
  expect: {Pawn2: damage 1, p1: {pool: [A 1R]}}

- name: with no die to roll there is no damage
  p1: {play: [Darth Vader = character die 1RD 2MD 1F 1Sh 1R -, Darth Vader's Lightsaber (on Darth Vader)], pool: [Darth Vader's Lightsaber 1MD, Darth Vader 1R], resources: 1}
  steps:
    - p1: [resolve Darth Vader's Lightsaber 1MD, pick Pawn2, yes]
  expect: {Pawn2: damage 1, next: p2}

- name: discarded before its ability resolves, it is not on Vader
  script: |
    card X1 "X"
      event
      cost 0
      play:
        resolve one of you.pool
        discard you.upgrades
  p1:
    play: [Darth Vader = character die 1RD 2RD 3MD 1Sh 1R -, It = 08016 (on Darth Vader)]
    hand: [X]
    pool: [It 2Sh]
    resources: 1
  steps:
    - p1: [play X, pick Darth Vader, yes]
  expect: {p1: {pool: 1, resources: 0}, Pawn2: damage 0, next: p2}

- name: a support that carries it has no character die to roll
  p1: {play: [S = 22078, It = 08016 (on S)], pool: [It 2Sh], resources: 1}
  steps:
    - p1: [resolve It 2Sh, pick Pawn1, yes]
  expect: {p1: {pool: 0}}

- name: resolved as a modifier, it rolls back the die that it modified
  p1:
    play: [Darth Vader = character die 1MD 2RD 3MD 1Sh 1R -, It = 08016 (on Darth Vader)]
    pool: [Darth Vader 3MD, It +2MD]
    resources: 1
  luck: [1Sh]
  steps:
    - p1: [resolve Darth Vader 3MD, pick It +2MD, pick Pawn2, yes, pick Pawn2]
  expect: {Pawn2: damage 6, p1: {pool: [Darth Vader 1Sh], resources: 0}}

- name: the reprint rolls only one die of an elite Vader
  card: "20119"
  p1:
    play: [Darth Vader = character die 1MD 2RD 3MD 1Sh 1R - (elite), It = 20119 (on Darth Vader)]
    pool: [It 1MD]
    resources: 2
  luck: [1Sh]
  steps:
    - p1: [resolve It 1MD, pick Pawn2, yes, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [Darth Vader 1Sh], resources: 1}}
