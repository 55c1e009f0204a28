- name: the lost health can be the last
  p1: {hand: [It = 09161], resources: 1}
  p2: {play: [F = character (damage 9), G = character]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: defeated
