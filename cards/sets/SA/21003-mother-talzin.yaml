- name: each odd die heals one
  p1: {play: [Mother Talzin (elite damage 3)]}
  luck: [3MD, 2RD]
  steps:
    - p1: activate Mother Talzin
  expect: {Mother Talzin: damage 2}

- name: an odd character die is resolved and rerolled
  p1: {play: [Mother Talzin (elite)], pool: [Mother Talzin 1R, Mother Talzin 2RD, support 1Sh]}
  luck: [Mother Talzin 3MD]
  steps:
    - p1: use Mother Talzin
  expect: {p1: {resources: 1, pool: [Mother Talzin 3MD, Mother Talzin 2RD, 1Sh]}}

- name: another character's odd die can be resolved, but no upgrade's
  p1: {play: [It = 21003, A = character die 1MD 2RD 2ID 1Sh 1R -, U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on It)], pool: [A 1R, U 1Sh, It 2RD]}
  luck: [A 2ID]
  steps:
    - p1: use It
  expect: {p1: {resources: 1, pool: [A 2ID, U 1Sh, It 2RD]}}
