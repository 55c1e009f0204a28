- name: disarms the ready
  p1: {play: [A = red character, C = red character], hand: [It = 03063], resources: 5}
  p2: {play: [B = character, W = upgrade weapon (on B), F = character (exhausted), V = upgrade weapon (on F)]}
  steps:
    - p1: [play It]
  expect:
    W: in discard
    V: in play

- name: one Red is too few
  p1: {play: [A = red character], hand: [It = 03063], resources: 5}
  p2: {play: [B = character, W = upgrade weapon (on B)]}
  steps:
    - p1: [play It]
  expect:
    W: in play
