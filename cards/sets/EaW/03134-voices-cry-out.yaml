- name: both pools
  p1: {pool: [2RD], play: [A = character], hand: [It = 03134], resources: 5}
  p2: {pool: [3MD, 1Sh], play: [B = character]}
  luck: [1R, 1R]
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1R, 1Sh]}

- name: a raised value counts, and a die that cannot be rerolled stays
  p1: {play: [A = character die 1MD 2RD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [Gone = character], pool: [A 1MD, Sp], hand: [Voices Cry Out]}
  p2: {play: [B = character die 3MD 2RD 1F 1Sh 1R -, No Room For Failure], pool: [B 3MD, Plus = +2RD]}
  luck: [A 1R, Plus 1Sh]
  steps:
    - p1: play Voices Cry Out
  expect: {p1: {pool: [A 1R, Sp]}, p2: {pool: [B 3MD, Plus 1Sh]}}
