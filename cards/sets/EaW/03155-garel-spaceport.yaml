- name: rounds up
  p1: {pool: [3MD], play: [A = character], battlefield: It = 03155}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 2, pool: []}
