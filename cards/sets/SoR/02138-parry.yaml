- name: only melee dice of either pool
  p1: {hand: [It = 02138], resources: 1, pool: [1MD]}
  p2: {pool: [2RD, 2MD]}
  steps:
    - p1: play It
    - offers: [pick 1MD, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: [2RD]}
