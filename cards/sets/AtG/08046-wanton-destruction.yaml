- name: damage sides hurt their own characters
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1RD], hand: [Wanton Destruction], resources: 3}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (elite), G = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [B 2MD, B 1R, G 2MD]}
  steps:
    - p1: [play Wanton Destruction]
  expect: {A: damage 1, B: damage 2, p2: {pool: 3}}
