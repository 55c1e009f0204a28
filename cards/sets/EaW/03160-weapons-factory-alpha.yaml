- name: only the first
  p1: {hand: [V = support vehicle cost 2, W = support vehicle cost 2], resources: 4, play: [A = character], battlefield: It = 03160}
  p2: {play: [B = character]}
  steps:
    - p1: [play V]
    - p2: [pass]
    - p1: [play W]
  expect:
    p1: {resources: 1}
