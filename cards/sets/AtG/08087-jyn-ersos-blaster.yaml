- name: it mills and Jyn rerolls
  luck: [Jyn Erso 1R, Jyn Erso's Blaster 2RD, Jyn Erso 1F]
  p1: {play: [Jyn Erso = character die 1RD 2MD 1F 1Sh 1R -, Jyn Erso's Blaster (on Jyn Erso)]}
  steps:
    - p1: [activate Jyn Erso, yes, option 2, pick p2, pick Jyn Erso 1R]
  expect: {p2: {deck: 9}, p1: {pool: [Jyn Erso 1F, Jyn Erso's Blaster 2RD]}}

- name: it rerolls itself on another
  luck: [A 1R, Jyn Erso's Blaster 2RD, Jyn Erso's Blaster 3ID]
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Jyn Erso's Blaster (on A)]}
  steps:
    - p1: [activate A, yes, option 1]
  expect: {p1: {pool: [A 1R, Jyn Erso's Blaster 3ID]}, next: p2}

- name: it outlives its host
  turn: p2
  p1: {play: [A = yellow character leader, B = yellow character, Jyn Erso's Blaster (on A)]}
  p2: {hand: ["K = event cost 0; play: defeat characters leader"]}
  steps:
    - p2: [play K]
    - p1: [yes]
  expect: {Jyn Erso's Blaster: on B}

- name: Jyn rerolls her die though the first part is declined
  luck: [Jyn Erso 1R, Jyn Erso 1F]
  p1: {play: [Jyn Erso = character die 1MD 2MD 1F 1R 2R -, Jyn Erso's Blaster (on Jyn Erso)]}
  steps:
    - p1: [activate Jyn Erso, no, pick Jyn Erso 1R]
  expect: {p1: {pool: 2, deck: 10}, p2: {deck: 10}, next: p2}

- name: an opponent who activates its bearer does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [B = yellow character die 1MD 2RD 2ID 1Sh 1R -, It = 08087 (on B)]}
  steps:
    - p1: play Mud
  expect: {B: exhausted, next: p2}

- name: discarded before its ability resolves, it is not on Jyn
  script: |
    card X1 "X"
      event
      cost 0
      play:
        activate you.characters
        discard you.upgrades
  p1:
    play: [Jyn Erso = character die 1RD 2RD 3MD 1Sh 1R -, It = 08087 (on Jyn Erso)]
    hand: [X]
  steps:
    - p1: [play X, no]
  expect: {next: p2}

- name: with two dice it rerolls only one
  p1: {play: [A = character, Gun = 08087 (elite on A)]}
  luck: [2RD, 3ID, 1Sh]
  steps:
    - p1: [activate A, "yes", option 1, pick Gun 3ID]
  expect: {p1: {pool: [Gun 2RD, Gun 1Sh]}}

- name: it may mill your own deck, and another bearer rerolls nothing
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 08087 (on A)]}
  steps:
    - p1: [activate A, yes, option 2, pick p1]
  expect: {p1: {deck: 9}, p2: {deck: 10}, next: p2}
