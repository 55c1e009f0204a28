- name: with no more dice it only blanks
  p1: {play: [A = blue character, Devastation = 23011 (on A)], pool: [Devastation Sp]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD, support 1R]}
  steps:
    - p1: [resolve Devastation Sp, pick B, "yes"]
    - lacks: [pick 1R]
    - p1: pick B 3RD
  expect: {B: damage 2, p2: {pool: [B -, 1R]}}

- name: with more dice it picks any side
  p1: {play: [A = blue character, Devastation = 23011 (on A)], pool: [Devastation Sp, 1F]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD]}
  steps:
    - p1: [resolve Devastation Sp, pick B, "yes", pick B 3RD, side 1Sh]
  expect: {p2: {pool: [B 1Sh]}}

- name: only a Blue character takes it
  p1: {play: [A = blue character, B = red character], hand: [Devastation = 23011], resources: 3}
  steps:
    - p1: play Devastation
  expect: {Devastation: on A}

- name: resolved by an opponent, the die counts in that opponent's pool
  turn: p2
  p1: {play: [A = blue character die 1RD 2RD 3RD 1Sh 1R -, Devastation = 23011 (on A)], pool: [Devastation Sp, A 3RD]}
  p2: {play: [B = red character], hand: [Sensor Placement], resources: 2, pool: [support 1F]}
  steps:
    - p2: [play Sensor Placement, pick A, "yes", pick A 3RD, side 1Sh]
  expect: {A: damage 2, p1: {pool: [A 1Sh]}}

- name: more dice than one of two opponents is enough, and support dice stay as they are
  p1: {play: [A = blue character, It = 23011 (on A)], pool: [It Sp, support 1R]}
  p2: {play: [B = character die 1RD 2MD 1Sh 1R 1F -], pool: [B 1RD, support 2R, support 3R]}
  p3: {}
  steps:
    - p1: [resolve It Sp, pick B, yes]
    - lacks: [pick 1R, pick 2R]
    - p1: [pick B 1RD, side 1F]
  expect: {B: damage 2, p2: {pool: [B 1F, 2R, 3R]}}
