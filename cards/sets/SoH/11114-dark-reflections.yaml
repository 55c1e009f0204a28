- name: other dice copy the first
  p1: {hand: [It = 11114], resources: 2, pool: [2RD, 3MD], play: [A = character]}
  p2: {pool: [2Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - lacks: [side -]
    - p1: [side 1R, pick 3MD, pick 2Sh]
  expect:
    p1: {pool: [1R, 1R]}
    p2: {pool: [1R]}
