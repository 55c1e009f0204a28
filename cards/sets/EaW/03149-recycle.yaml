- name: refunds
  p1: {play: [A = character, S = support cost 3], hand: [It = 03149], resources: 5}
  p2: {play: [B = character, T = support]}
  steps:
    - p1: [play It]
  expect:
    S: in discard
    p1: {resources: 7}
