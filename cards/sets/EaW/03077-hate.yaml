- name: outlives its host
  p1: {play: [A = character (damage 9), C = character, It = 03077 (on A)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    It: on C

- name: trades wounds
  p1: {play: [A = character, It = 03077 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    A: damage 1
    B: damage 1
