- name: takes a hit
  p1: {play: [A = character, It = 03019]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate It, pick 2RD]
  expect:
    It: damage 2
    p2: {pool: []}

- name: he can guard against an indirect modifier
  p1: {play: [It = 03019 (shields 1)]}
  p2: {pool: [+2ID, 1R]}
  steps:
    - p1: [activate It, pick +2ID]
  expect: {It: damage 1 shields 0, p2: {pool: [1R]}}
