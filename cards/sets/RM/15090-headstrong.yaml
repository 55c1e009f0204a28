- name: only the dice just rolled in can go
  p1: {play: [A = yellow character], hand: [It = 15090], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [2MD]}
  turn: p2
  luck: [1RD, 2RD]
  steps:
    - p2: [activate Foe]
    - p1: [play It]
    - offers: [pick Foe 1RD, pick Foe 2RD, done]
    - p1: [pick Foe 1RD, pick Foe 2RD]
  expect: {p2: {pool: [2MD]}}

- name: a reroll does not count
  p1: {play: [A = yellow character], hand: [It = 15090], resources: 2}
  p2: {hand: [Junk = event], pool: [2MD]}
  turn: p2
  steps:
    - p2: [reroll with Junk]
    - p1: [play It]
  expect: {p2: {pool: 1}, next: p2}

- name: with three players, only the turn just before counts
  p1: {play: [A = yellow character], hand: [It = 15090], resources: 2}
  p2: {play: [Early = character die 1RD 2RD 3RD 1Sh 1R -]}
  p3: {play: [Late = character die 1RD 2RD 3RD 1Sh 1R -]}
  luck: [1RD, 2RD]
  steps:
    - p1: pass
    - p2: activate Early
    - p3: activate Late
    - p1: play It
    - offers: [pick Late 2RD, done]

- name: nothing can go if the player just before has claimed
  p1: {play: [A = yellow character], hand: [It = 15090], resources: 2}
  p2: {play: [Early = character die 1RD 2RD 3RD 1Sh 1R -]}
  p3: {claimed: true}
  luck: [2RD]
  steps:
    - p1: pass
    - p2: activate Early
    - p1: play It
  expect: {p1: {discard: [It]}, p2: {pool: 1}, next: p2}

- name: played during an opponent's turn, it looks at the turn before that one
  p1: {play: [A = yellow character die 1MD 2RD 3ID 1Sh 1R -], hand: [It = 15090], resources: 2}
  p2: {hand: [01110], resources: 2}
  luck: [2RD]
  steps:
    - p1: activate A
    - p2: play Retreat
    - p1: play It
    - has: [pick A 2RD]

- name: without a Yellow character nothing goes
  p1: {hand: [It = 15090], resources: 2}
  p2: {play: [B = yellow character die 1MD 2RD 1Sh 1R 3ID -]}
  turn: p2
  steps:
    - p2: activate B
    - p1: play It
  expect: {p2: {pool: 1}, next: p2}

- name: a die that its special rerolls was not rolled into the pool
  p1: {play: [Y = yellow character], hand: [It = 15090], resources: 2}
  p2: {play: [A = blue character, Saber = 03015 (on A)], pool: [Saber Sp]}
  turn: p2
  steps:
    - p2: resolve Saber Sp
    - p1: play It
  expect: {p2: {pool: 1}, next: p2}
