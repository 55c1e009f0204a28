- name: blanks both pools
  p1: {pool: [2RD], play: [A = character], hand: [It = 03098], resources: 5}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: ["-"]}
    p2: {pool: ["-"]}

- name: a die without a blank stays, and so does one on its only blank
  p1: {hand: [It = 03098], resources: 2, pool: ["-"]}
  p2: {play: [A = character die 1MD 2MD 3MD 1R 1R 1Sh], pool: [A 2MD, 2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: ["-"]}, p2: {pool: [A 2MD, "-"]}}
