- name: outnumbered
  p1: {play: [A = character], hand: [It = 03114], resources: 5}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It]
    - p1: [pick C]
  expect:
    C: exhausted

- name: not when level
  p1: {play: [A = character], hand: [It = 03114], resources: 5}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]
