- name: you remove one, and they cut the rest down to three
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {pool: [1RD, 2RD, 3RD, 1R, 1Sh, 1F]}
  steps:
    - p1: [play Lawless, pick 3RD]
    - p2: [pick 1R, pick 1Sh]
  expect: {p2: {pool: [1RD, 2RD, 1F]}}

- name: a small pool loses only the one
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: [play Lawless, pick 2RD]
  expect: {p2: {pool: [1RD]}, next: p2}

- name: they go on until three are left, as dice lose their protection
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2:
    play: [Ship = support vehicle die 1RD 2RD 3RD 4RD 1R - (dice 4), Ace = 12022 (piloting Ship)]
    pool: [Ace 1R, 1Sh, Ship 1RD, Ship 2RD, Ship 3RD, Ship 4RD]
  steps:
    - p1: [play Lawless, pick 1Sh]
    - p2: pick Ship 1RD
  expect: {p2: {pool: [Ship 2RD, Ship 3RD, Ship 4RD]}}

- name: the pool that is cut down can be another opponent's
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {pool: [1MD]}
  p3: {pool: [1RD, 2RD, 3RD, 1R]}
  steps:
    - p1: [play Lawless, pick p2]
    - p3: pick 1R
  expect: {p2: {pool: []}, p3: {pool: [1RD, 2RD, 3RD]}}

- name: a removal that is replaced cuts nothing down
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {play: [Spy = character spy, Stolen Datapad (on Spy)], pool: [1R, 2R, 3R, 1Sh, 2Sh]}
  steps:
    - p1: [play Lawless, pick 1R]
  expect: {Stolen Datapad: in discard, p2: {pool: 5}, next: p2}
