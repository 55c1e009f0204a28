- name: a character die is turned to a costly side
  p1: {hand: [It = 09145], resources: 0}
  p2: {play: [F = character die 1MD 2MD 3MD1 1R 1Sh -], pool: [F 2MD, 1R]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [F 3MD1, 1R]}

- name: an indirect cost is a cost
  p1: {hand: ["09145"]}
  p2: {play: [B = character die 1MD 3MDi1 2RD1 1R - -], pool: [B 1MD]}
  steps:
    - p1: play For a Price
    - offers: [side 3MDi1, side 2RD1]
