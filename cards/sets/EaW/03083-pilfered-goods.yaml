- name: arms Yellow only
  p1: {play: [A = yellow character, C = character], hand: [It = 03083, U = upgrade cost 4], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    U: on A
    p1: {resources: 0}
