- name: a character die is turned to a costly side
  p1: {hand: [It = 09145], resources: 0}
  p2: {play: [F = character die 1MD 2MD 3MD1 1R 1Sh -], pool: [F 2MD, 1R]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [F 3MD1, 1R]}
