- name: a die buys rerolls
  p1: {pool: [1Sh], play: [A = character], hand: [It = 03109], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p1: {pool: []}
    p2: {pool: [1R]}
