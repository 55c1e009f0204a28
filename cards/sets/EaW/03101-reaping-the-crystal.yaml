- name: one off a dear Blue card
  p1: {hand: [It = 03101, S = blue support cost 3, T = blue support cost 2, V = support cost 3], play: [A = character], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 3}
