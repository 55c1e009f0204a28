- name: passes shields
  p1: {pool: [blue 2MD, 1RD, blue 1ID], play: [A = character], hand: [It = 03075], resources: 5}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play It]
    - p1: [resolve 2MD, pick B]
  expect:
    B: damage 2 shields 2
