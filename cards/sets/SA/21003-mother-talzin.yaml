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
