- name: elite and with the battlefield he rolls two idle character dice, each for its controller
  p1:
    play: [Echo = 13005B (elite), Rex = red character die 1RD 2RD 1MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 1MD 1Sh 1R - (on Rex), Cody = red character die 1RD 2RD 1MD 1Sh 1R -]
    pool: [Cody 1R]
    battlefield: Field = battlefield
  p2: {play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -]}
  luck: [Rex 2RD, Foe 1Sh]
  steps:
    - p1: [activate Echo, "yes"]
    - offers: [pick Rex die, pick Foe die]
    - p1: [pick Rex die, "yes"]
  expect: {p1: {pool: [Cody 1R, Rex 2RD]}, p2: {pool: [Foe 1Sh]}, Rex: ready}

- name: the battlefield alone gives one roll, which he may decline
  p1: {play: [Echo = 13005B, Rex = red character die 1RD 2RD 1MD 1Sh 1R -], battlefield: Field = battlefield}
  steps:
    - p1: [activate Echo, "no"]
  expect: {p1: {pool: []}, next: p2}

- name: with neither he rolls nothing
  p1: {play: [Echo = 13005B, Rex = red character die 1RD 2RD 1MD 1Sh 1R -]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: activate Echo
  expect: {p1: {pool: []}, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 13005B (elite), B = character die 1MD 2RD 2ID 1Sh 1R - (exhausted)], controls: true}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: a die held on Prized Possession is not on its character
  p1: {play: [It = 13005B, Rex = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Rex 2RD], battlefield: Field = battlefield}
  p2: {play: [Foe = yellow character], hand: [01102], resources: 4}
  turn: p2
  steps:
    - p2: [play Prized Possession, "yes"]
    - p1: activate It
  expect: {p1: {pool: []}, next: p2}

- name: one roll brings one die of an elite character, and no upgrade's
  p1: {play: [It = 13005B], battlefield: Field = battlefield}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)]}
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: 0}, p2: {pool: 1}, Foe: ready}
