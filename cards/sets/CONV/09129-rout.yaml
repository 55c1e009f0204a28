- name: five dice remove one
  p1: {hand: [It = 09129], resources: 1, pool: [1R, 2R, 3R, 4R, 1Sh]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: [play It, pick 2MD]
  expect:
    p2: {pool: [1MD]}
    next: p2
