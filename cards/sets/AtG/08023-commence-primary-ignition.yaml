- name: the support's and mod's dice resolve once and stay
  luck: [1R, 1R]
  p1: {play: [A = red support die 1RD 2RD 3MD 1Sh 1R -, B = blue support die 1RD 2RD 3MD 1Sh 1R -, Gun = upgrade mod die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [2R], hand: [Commence Primary Ignition], resources: 9}
  steps:
    - p1: play Commence Primary Ignition
    - offers: [resolve A 1R, resolve Gun 1R, done]
    - p1: [resolve A 1R, resolve Gun 1R]
  expect:
    p1: {resources: 9, pool: 3}
    next: p2

- name: a kept die resolves only once under the launch rules too
  rules: ffg-launch
  luck: [1R]
  p1: {play: [A = red support die 1RD 2RD 3MD 1Sh 1R -], hand: [Commence Primary Ignition], resources: 2}
  steps:
    - p1: [play Commence Primary Ignition, resolve A 1R]
  expect:
    p1: {resources: 1, pool: 1}
    next: p2

- name: the die of an opponent's mod on it can be resolved too
  luck: [A -, 1Dr]
  p1: {play: [A = red vehicle support die 1RD 2RD 3MD 1Sh 1R -], hand: [Commence Primary Ignition], resources: 2}
  p2: {play: [12116 (on A)], resources: 2}
  steps:
    - p1: [play Commence Primary Ignition, resolve Systems Malfunction 1Dr]
  expect:
    p2: {resources: 1, pool: 1}

- name: a mod's modifier joins the support's die and both stay
  p1: {play: [S = red support vehicle die 2RD 1R 1R 1R 1R -, M = 08133 (on S)], hand: [It = 08023], resources: 2}
  luck: [S 2RD, M +2RD]
  steps:
    - p1: [play It, resolve S 2RD, pick M +2RD, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {pool: [S 2RD, M +2RD]}}
