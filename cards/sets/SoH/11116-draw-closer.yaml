- name: the die stays
  p1: {hand: [It = 11116], resources: 2, pool: [character 2MD, support 3MD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 2
    p1: {pool: 2}

- name: the mastery adds two
  p1: {hand: [It = 11116], resources: 2, play: [A = character, N = 11122 (on A), Axe = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [Axe 1MD]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p1: {pool: 1}
