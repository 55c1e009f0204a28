- name: the opponent aims the removed die at their own side
  p1: {play: [A = blue character], hand: [It = 12011], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, B = character], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: [play It]
    - offers: [pick Foe, pick B]
    - p2: [pick B]
  expect: {B: damage 3, p2: {pool: [2MD]}}
