- name: a blue upgrade die that is no ability resolves and stays
  p1: {play: [Fifth Brother], pool: [Fifth Brother Sp, blue upgrade weapon 2R, blue upgrade ability 3R, red upgrade 1R, blue support 4R]}
  steps:
    - p1: resolve Fifth Brother Sp
  expect:
    p1: {resources: 2, pool: [2R, 3R, 1R, 4R]}

- name: the die kept pays its cost and is not resolved again in that action
  p1: {play: [It = 07002], pool: [It Sp, blue upgrade 3MD1], resources: 2}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 1, pool: [3MD1]}, next: p2}
