- name: a discount a head
  p1: {play: [A = character, C = character], hand: [It = 03064, S = support cost 3], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 2}
    next: p1 extra
