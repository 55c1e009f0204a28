- name: their dice turn to shields
  p1: {hand: [It = 02066], pool: [1Sh], play: [A = character]}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD, pick 3MD]
  expect:
    p2: {pool: [1Sh, 1Sh]}

- name: needs a shield of your own
  p1: {hand: [It = 02066], play: [A = character]}
  p2: {pool: [1Sh], play: [B = character]}
  steps:
    - lacks: [play It]
