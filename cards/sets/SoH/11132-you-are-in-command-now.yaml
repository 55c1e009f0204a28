- name: a title goes on anyone for one less
  p1: {hand: [It = 11132, U = upgrade cost 0], resources: 1, discard: ["T = upgrade title cost 2; only leader"], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    T: on A
    p1: {resources: 0}
    next: p1 extra
