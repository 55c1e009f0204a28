- name: gives another action
  p1: {hand: [It = 06008], resources: 3, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p1 extra
