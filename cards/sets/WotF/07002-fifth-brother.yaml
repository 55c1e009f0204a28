- name: a blue upgrade die that is no ability resolves and stays
  p1: {play: [Fifth Brother], pool: [Fifth Brother Sp, blue upgrade weapon 2R, blue upgrade ability 3R, red upgrade 1R, blue support 4R]}
  steps:
    - p1: resolve Fifth Brother Sp
  expect:
    p1: {resources: 2, pool: [2R, 3R, 1R, 4R]}
