- name: only melee dice of either pool
  p1: {hand: [It = 02138], resources: 1, pool: [1MD]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: play It
    - offers: [pick 1MD, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: [2RD]}

- name: a modifier and a side with a cost both count
  p1: {hand: [Parry], resources: 1}
  p2: {pool: [+2MD, 3MD1, 2ID]}
  steps:
    - p1: play Parry
    - offers: [pick +2MD, pick 3MD1]
