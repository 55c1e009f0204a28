- name: punishes a blank
  p1: {pool: [It Sp], play: [A = character, It = 03011]}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -, upgrade -]}
  steps:
    - p1: [resolve It Sp]
  expect:
    B: damage 2
    p2: {pool: 1}
