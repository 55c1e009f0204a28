- name: two dice of one symbol buy four indirect damage
  p1: {play: [Tarkin], pool: [1R, 2R, 1F, 2F, 1Sh]}
  p2: {pool: [2Sh]}
  steps:
    - p1: use Tarkin
    - offers: [pick 1R, pick 2R, pick 1F, pick 2F]
    - p1: pick 1R
  expect:
    Pawn2: damage 4
    p1: {pool: [1F, 2F, 1Sh]}

- name: without a pair nothing happens
  p1: {play: [Tarkin], pool: [1R, 1F]}
  steps:
    - p1: use Tarkin
  expect:
    Pawn2: damage 0
    p1: {pool: 2}

- name: a pair that cannot be removed does not stand in the way of one that can
  p1: {play: [Tarkin = 05012, Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -, Hold = 18084 (on Ship)], pool: [Tarkin 1R, Ship 1R, 1Sh, 2Sh]}
  steps:
    - p1: use Tarkin
    - offers: [pick 1Sh, pick 2Sh]
    - p1: pick 1Sh
  expect: {Pawn2: damage 4, p1: {pool: [Tarkin 1R, Ship 1R]}}

- name: nor do two dice of a character with Resilience
  p1: {play: [Tarkin = 05012 (elite), Tough = 23117 (on Tarkin)], pool: [Tarkin 1F, Tarkin 2F, 1Sh, 2Sh]}
  steps:
    - p1: use Tarkin
    - offers: [pick 1Sh, pick 2Sh]
    - p1: pick 1Sh
  expect: {Pawn2: damage 4, p1: {pool: [Tarkin 1F, Tarkin 2F]}}

- name: two blanks are a pair, and a modifier matches a plain side
  p1: {play: [It = 05012], pool: [A = -, B = -, C = +2RD, D = 1RD, E = 1MD]}
  steps:
    - p1: use It
    - offers: [pick A -, pick B -, pick C +2RD, pick D 1RD]
    - p1: pick C +2RD
  expect: {Pawn2: damage 4, p1: {pool: 3}}
