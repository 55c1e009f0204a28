- name: the die's character gets two shields
  p1: {hand: [Pacify], pool: [character 1R]}
  p2: {play: [B = character die 3RD - - - - -], pool: [B 3RD, upgrade 2RD]}
  steps:
    - p1: play Pacify
    - offers: [pick 1R, pick B 3RD]
    - p1: pick B 3RD
  expect:
    B: shields 2
    p2: {pool: [2RD]}
