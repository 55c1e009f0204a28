- name: blanks both pools
  p1: {pool: [2RD], play: [A = character], hand: [It = 03098], resources: 5}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: ["-"]}
    p2: {pool: ["-"]}
