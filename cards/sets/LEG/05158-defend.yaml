- name: three melee dice are removed
  p1: {hand: [Defend], resources: 2}
  p2: {pool: [1MD, 2MD, +3MD, 4MD, 1RD]}
  steps:
    - p1: play Defend
    - lacks: [pick 1RD]
    - p1: [pick 1MD, pick 2MD, pick +3MD]
  expect:
    p2: {pool: [4MD, 1RD]}
    next: p1 extra
