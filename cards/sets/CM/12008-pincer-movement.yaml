- name: two blue characters activate, then one character's dice all go blank
  p1: {play: [A = blue character, B = blue character, C = blue character, Tired = blue character (exhausted), Trooper = red character], hand: [Pincer Movement], resources: 1}
  p2:
    play: [Foe = blue character die 1RD 2RD 1MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 1MD 1Sh 1R - (on Foe)]
    pool: [Foe 2RD, Gun 1RD, 3MD]
  steps:
    - p1: [play Pincer Movement, pick B]
  expect:
    A: ready
    B: exhausted
    C: exhausted
    p2: {pool: [Foe -, Gun -, 3MD]}

- name: with one ready blue character nothing is turned
  p1: {play: [A = blue character, Trooper = red character], hand: [Pincer Movement], resources: 1}
  p2: {play: [Foe = blue character die 1RD 2RD 1MD 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: play Pincer Movement
  expect: {A: exhausted, Trooper: ready, p2: {pool: [Foe 2RD]}, next: p2}

- name: with no opposing die to turn, your own go blank
  source: Part 7, Abilities
  p1: {play: [A = blue character die 1RD 2RD 1MD 1Sh 1R -, B = blue character], hand: [Pincer Movement], resources: 1}
  luck: [A 2RD]
  steps:
    - p1: play Pincer Movement
  expect: {p1: {pool: [A -]}, next: p2}

- name: a die that is already blank stays, and a support's die is left
  p1: {hand: [It = 12008], resources: 1, play: [A = blue character, A2 = blue character]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -, Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on B), Car = support die 1RD 2MD 1F 1Sh 1R -], pool: [B -, Gun 1RD, Car 1RD]}
  steps:
    - p1: play It
  expect: {A: exhausted, A2: exhausted, p2: {pool: [B -, Gun -, Car 1RD]}}
