- name: a die of a character with a twin is rolled in
  p1: {play: [A = 05030 (exhausted), B = 05030, C = character die 1MD 2RD 2ID 1Sh 1R -], pool: [B 1R], hand: [Reinforce], resources: 1}
  luck: [2Sh]
  steps:
    - p1: play Reinforce
  expect:
    p1: {pool: [A 2Sh, B 1R]}

- name: an opposing twin does not count
  p1: {play: [A = 05030], hand: [Reinforce], resources: 1}
  p2: {play: [B = 05030]}
  steps:
    - p1: play Reinforce
  expect:
    p1: {pool: []}

- name: a die that is in the pool already is not rolled
  p1: {play: [A = 01002, B = 01002], hand: [More = 05140], pool: [A 2RD], resources: 1}
  luck: [B 1R]
  steps:
    - p1: play More
  expect: {p1: {pool: [A 2RD, B 1R]}}
