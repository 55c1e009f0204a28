- name: mills the top
  p1: {play: [A = character], hand: [It = 03094], resources: 5}
  p2: {deck: [E = event], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    E: in discard

- name: reorders
  p1: {play: [A = character], hand: [It = 03094], resources: 5}
  p2: {deck: [E = event, F = event, G = event, Z = event], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick E, pick F, pick G]
