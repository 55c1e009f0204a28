- name: damage sides hurt their own characters
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1RD], hand: [Wanton Destruction], resources: 3}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (elite), G = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [B 2MD, B 1R, G 2MD]}
  steps:
    - p1: [play Wanton Destruction, pick A 1RD]
  expect: {A: damage 1, B: damage 2, p2: {pool: 3}}

- name: two dice hurt one character, modifiers count, and upgrade dice do not
  p1: {hand: [It = 08046], resources: 3}
  p2: {play: [B = character die +2MD 3RD1 2ID 1Sh 1R - (elite shields 1), U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on B)], pool: [B +2MD, B 3RD1, U 2RD]}
  steps:
    - p1: [play It, pick B +2MD]
  expect: {B: damage 4 shields 0, p2: {pool: 3}}

- name: each die deals the value that it shows when its turn comes
  p1: {hand: [It = 08046], resources: 3}
  p2: {play: [Q = 08058 (elite shields 2)], pool: [Q 1MD, Q 2MD]}
  steps:
    - p1: play It
    - p1: pick Q 3MD
  expect: {Q: damage 2 shields 0}

- name: the order decides who wins when both last characters would fall
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (damage 9)], pool: [A 1RD], hand: [It = 08046], resources: 3}
  p2: {play: [B = character die 1RD 2RD 3MD 1Sh 1R - (damage 9)], pool: [B 1RD], controls: true}
  steps:
    - p1: [play It, pick B 1RD]
  expect: {winner: p1}
