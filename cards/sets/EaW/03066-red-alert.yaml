- name: only the rank and file
  p1: {play: [A = red character (exhausted), C = unique red character (exhausted), F = character (exhausted)], hand: [It = 03066], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: ready
    C: exhausted
