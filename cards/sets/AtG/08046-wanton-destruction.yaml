- name: damage sides hurt their own characters
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1RD], hand: [Wanton Destruction], resources: 3}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (elite), G = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [B 2MD, B 1R, G 2MD]}
  steps:
    - p1: [play Wanton Destruction]
  expect: {A: damage 1, B: damage 2, p2: {pool: 3}}

- name: two dice hurt one character, modifiers count, and upgrade dice do not
  p1: {hand: [It = 08046], resources: 3}
  p2: {play: [B = character die +2MD 3RD1 2ID 1Sh 1R - (elite shields 1), U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on B)], pool: [B +2MD, B 3RD1, U 2RD]}
  steps:
    - p1: play It
  expect: {B: damage 4 shields 0, p2: {pool: 3}}
