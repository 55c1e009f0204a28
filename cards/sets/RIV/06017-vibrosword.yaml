- name: outlives its host
  p1: {play: [A = character (damage 9), C = character, It = 06017 (on A)]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    It: on C

- name: its die leaves the pool when it moves on
  turn: p2
  p1: {play: [A = character (damage 9), It = 06017 (on A), B = character (exhausted)], pool: [It 1MD]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {It: on B, p1: {pool: 0}}
