- name: uses their blank
  p1: {play: [A = character], hand: [It = 03073], resources: 5}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B -, 1Sh]}
  steps:
    - p1: [play It]
    - p1: [side 1R, resolve B 1R]
  expect:
    p1: {resources: 3}
    p2: {pool: [1Sh]}
