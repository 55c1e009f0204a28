- name: the opponent aims the removed die at their own side
  p1: {play: [A = blue character], hand: [It = 12011], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, B = character], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: [play It]
    - offers: [pick Foe, pick B]
    - p2: [pick B]
  expect: {B: damage 3, p2: {pool: [2MD]}}
- name: with three players the die's holder suffers, and a modifier counts
  p1: {play: [A = blue character], hand: [It = 12011], resources: 2}
  p2: {pool: [upgrade 3RD]}
  p3: {play: [B = character die +2MD 2MD 1Sh 1R 1F -, C = character], pool: [B +2MD]}
  steps:
    - p1: [play It]
    - offers: [pick B, pick C]
    - p3: [pick C]
  expect: {C: damage 2, Pawn2: damage 0, p3: {pool: []}}
- name: the damage is the value shown, with its increase
  p1: {play: [A = blue character], hand: [It = 12011], resources: 2}
  p2: {play: ["B = character die 1MD 2MD 1Sh 1R 1F -; ongoing: you.pool gets +1 value"], pool: [B 2MD]}
  steps:
    - p1: [play It]
  expect: {B: damage 3}
