- name: the dice must share a title
  p1: {play: [A = red character, Jet = support vehicle die 1RD 2RD 3MD 1Sh 1R - (dice 2), Bus = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [Jet -, Jet 1R, Bus -], hand: [In Tandem], resources: 9}
  steps:
    - p1: [play In Tandem, pick Jet -]
    - offers: [pick Jet 1R, done]
    - p1: [pick Jet 1R, side 2RD, side 3MD]
  expect:
    p1: {pool: [Jet 2RD, Jet 3MD, Bus -]}

- name: it needs a red character
  p1: {pool: [support vehicle 1R], hand: [In Tandem], resources: 9}
  steps:
    - p1: play In Tandem
  expect:
    next: p2

- name: dice of two copies turn together, but not an opponent's copy or a mod's die
  p1:
    play: [A = red character, One = 08031, Two = 08031, Triple Laser Turret (on One)]
    pool: [One -, Two -, Triple Laser Turret -]
    hand: [In Tandem]
    resources: 1
  p2: {play: [B = character, Three = 08031], pool: [Three 1R]}
  steps:
    - p1: play In Tandem
    - offers: [pick One -, pick Two -, done]
    - p1: [pick One -, pick Two -, side 1RD, side +2RD]
  expect: {p1: {pool: [One 1RD, Two +2RD, Triple Laser Turret -]}}
