- name: removes a scoundrel's die
  p1: {hand: [It = 11135], resources: 2, play: [A = character]}
  p2: {pool: [character scoundrel 2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, "yes"]
  expect:
    p2: {pool: [1R]}
