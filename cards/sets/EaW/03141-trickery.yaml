- name: matches cost to value
  p1: {hand: [It = 03141, E = event cost 2], play: [A = character], resources: 5}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    p2: {pool: [3MD]}
    E: in discard
