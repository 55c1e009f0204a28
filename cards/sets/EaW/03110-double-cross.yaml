- name: uses their die
  p1: {pool: [yellow character 1R], play: [A = character], hand: [It = 03110], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2
    p1: {pool: []}
    p2: {pool: []}
