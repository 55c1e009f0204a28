- name: a blue character of fifteen points removes a character's own dice
  p1: {play: [A = blue character points 12/15 (elite)], hand: [Lack of Faith], resources: 2}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R - (elite), Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on B)], pool: [B 1MD, B 2RD, Gun 1R]}
  steps:
    - p1: play Lack of Faith
  expect:
    p2: {pool: [Gun 1R]}

- name: fewer points do nothing
  p1: {play: [A = blue character points 14/17, C = red character points 15], hand: [Lack of Faith], resources: 2}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1MD]}
  steps:
    - p1: play Lack of Faith
  expect:
    p2: {pool: 1}
    next: p2

- name: the character must have a die to lose, if any has
  source: Part 7, Abilities
  p1: {play: [A = blue character points 15 die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R], hand: [Lack of Faith], resources: 2}
  p2: {play: [B = character die 1MD 2RD 2ID 1Sh 1R -, C = character], pool: [B 1MD]}
  steps:
    - p1: play Lack of Faith
    - offers: [pick A, pick B]

- name: an elite character counts its higher points
  p1: {play: [Dooku = 01009 (elite)], hand: [It = 07007], resources: 2}
  p2: {play: [F = character die 1MD 2MD 1R 1R 1R 1R], pool: [F 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: []}

- name: a character made elite in play keeps its points
  p1: {play: [Dooku = 01009, W = 07119 (on Dooku)], hand: [It = 07007], resources: 2}
  p2: {play: [F = character die 1MD 2MD 1R 1R 1R 1R], pool: [F 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}
