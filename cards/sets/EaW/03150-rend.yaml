- name: only free cards
  p1: {play: [A = character], hand: [It = 03150], resources: 5}
  p2: {play: [B = character, S = support cost 0, U = upgrade cost 0 (on B), T = support cost 1]}
  steps:
    - p1: [play It]
    - offers: [pick S, pick U]
    - p1: [pick U]
  expect:
    U: in discard
