- name: only the rank and file
  p1: {play: [A = red character (exhausted), C = unique red character (exhausted), F = character (exhausted)], hand: [It = 03066], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: ready
    C: exhausted

- name: an opponent's is readied if it is the only one
  p1: {play: [A = red character], hand: [It = 03066], resources: 3}
  p2: {play: [B = red character (exhausted)]}
  steps:
    - p1: play It
  expect: {B: ready}
