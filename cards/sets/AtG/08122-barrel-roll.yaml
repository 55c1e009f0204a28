- name: two rounds of rerolls
  luck: [V 1R, V 1F, V 2MD]
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], hand: [Barrel Roll]}
  steps:
    - p1: [play Barrel Roll, pick V 1R, pick V 1F]
  expect: {p1: {pool: [V 2MD]}}

- name: rerolling nothing still allows the second reroll
  luck: [V 1R, V 2MD]
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], hand: [Barrel Roll]}
  steps:
    - p1: [play Barrel Roll, done, pick V 1R]
  expect: {p1: {pool: [V 2MD]}}

- name: an upgrade that is no mod is not rerolled
  p1: {hand: [It = 08122], play: [S = support die 1MD 2RD 2ID 1Sh 1R -, M = upgrade mod die 1MD 2RD 2ID 1Sh 1R - (on S), U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on S)], pool: [2F]}
  luck: [S 1R, M 1R, U 1R]
  steps:
    - p1: play It
    - offers: [pick S 1R, pick M 1R, done]

- name: an exhausted support's dice are not rerolled
  p1: {hand: [It = 08122], play: [S = support die 1MD 2RD 2ID 1Sh 1R - (exhausted)], pool: [S 1R]}
  steps:
    - p1: play It
  expect: {p1: {pool: [S 1R]}, next: p2}

- name: the die of an opponent's mod on the support can be rerolled
  p1: {play: [V = support vehicle die 1RD 2RD 3MD 1Sh 1R -], hand: [It = 08122]}
  p2: {play: [M = 12116 (on V)]}
  luck: [V 1R, M Sp]
  steps:
    - p1: play It
    - offers: [pick V 1R, pick M Sp, done]
