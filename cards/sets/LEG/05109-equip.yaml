- name: a weapon changes hands and its die leaves the pool
  p1: {play: [A = character, B = character, Gun = upgrade weapon die 1MD 2RD 2ID 1Sh 1R - (on A), Hat = upgrade (on A)], pool: [Gun 2RD], hand: [Equip], resources: 1}
  steps:
    - p1: play Equip
  expect:
    Gun: on B
    Hat: on A
    p1: {pool: []}
