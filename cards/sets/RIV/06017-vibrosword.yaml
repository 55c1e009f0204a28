- name: outlives its host
  p1: {play: [A = character (damage 9), C = character, It = 06017 (on A)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    It: on C
