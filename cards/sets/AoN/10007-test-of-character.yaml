- name: one is turned and its kin rerolled
  luck: [B 1Sh]
  p1: {pool: [A = character jedi 2R, C = character sith 1F], hand: [Test of Character], resources: 1}
  p2: {pool: [B = character jedi 3R]}
  steps:
    - p1: [play Test of Character]
    - offers: [pick A 2R, pick B 3R]
    - p1: [pick A 2R, pick A 2R, side 1MD]
  expect: {p1: {pool: [A 1MD, C 1F]}, p2: {pool: [B 1Sh]}}

- name: if only one of the two can be turned, the other is rerolled
  luck: [B 1Sh]
  p1: {play: [Restraining Bolt (on B)], pool: [A = character droid 2R], hand: [Test of Character], resources: 1}
  p2: {play: [B = character droid die 3R 1MD 1RD 1Sh 1R -], pool: [B 3R]}
  steps:
    - p1: [play Test of Character, pick B 3R, side 1MD]
  expect: {p1: {pool: [A 1MD]}, p2: {pool: [B 1Sh]}}

- name: two dice of one card that has no subtype are no pair
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (elite)], hand: [It = 10007], resources: 1, pool: [A 1RD, A 1F, character jedi 2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1RD, A 1F, 2RD]}, next: p2}

- name: choosing the later die of a pair first still brings its partner
  p1: {hand: [It = 10007], resources: 1, pool: [A = jedi character 1RD, B = sith character 1RD, C = jedi character 1RD, D = sith character 1RD]}
  luck: [1Sh]
  steps:
    - p1: [play It, pick D 1RD, pick D 1RD, side 1R]
  expect: {p1: {pool: [A 1RD, B 1Sh, C 1RD, D 1R]}}

- name: a die whose turn and then removal are replaced is not the one rerolled
  p1: {play: [A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), B = character scoundrel die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R, B 1R], hand: [It = 10007], resources: 1}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  luck: [B 2RD]
  steps:
    - p1: [play It, pick A 1R, pick A 1R, side -]
    - p2: "yes"
  expect: {Pad: in discard, p1: {pool: [A 1R, B 2RD]}, next: p2}
