- name: takes a hit
  p1: {play: [A = character, It = 03019]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [activate It, pick 2RD]
  expect:
    It: damage 2
    p2: {pool: []}
