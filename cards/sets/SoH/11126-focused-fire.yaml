- name: both dice hit one character
  p1: {hand: [It = 11126], resources: 1, pool: [1RD, 2RD, 3MD], play: [A = character]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
    - offers: [done, resolve 1RD, resolve 2RD]
    - p1: [resolve 1RD, resolve 2RD]
  expect:
    B: damage 5
