- name: anyone's one launches it
  turn: p2
  luck: [Foe 1R, Rebel Airspeeder 2RD]
  p1: {play: [Rebel Airspeeder]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
    - p1: yes
  expect: {Rebel Airspeeder: exhausted}

- name: a two does not
  turn: p2
  luck: [2RD]
  p1: {play: [Rebel Airspeeder]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
  expect: {next: p1}

- name: the special counts ones
  p1: {play: [Rebel Airspeeder], pool: [Rebel Airspeeder Sp, 1R]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: resolve Rebel Airspeeder Sp
  expect: {Pawn2: damage 2}

- name: up to five
  p1: {play: [Rebel Airspeeder], pool: [Rebel Airspeeder Sp, 1R, 1F, 1Sh]}
  p2: {pool: [1MD, 1RD, 1ID]}
  steps:
    - p1: resolve Rebel Airspeeder Sp
  expect: {Pawn2: damage 5}

- name: a reroll to a modifier of one launches it
  p1: {play: [Rebel Airspeeder, A = character die +1MD 2RD 2ID 2Sh 2R -], pool: [A -], hand: [Dodge]}
  luck: [A +1MD, Rebel Airspeeder 2RD]
  steps:
    - p1: [reroll with Dodge, yes]
  expect: {Rebel Airspeeder: exhausted}

- name: a die turned to a one does not launch it
  p1: {play: [Rebel Airspeeder], pool: [2F, A = 2RD]}
  steps:
    - p1: [resolve 2F, pick A 2RD, side 1RD]
  expect: {Rebel Airspeeder: ready, next: p2}
