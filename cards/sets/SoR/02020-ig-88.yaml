- name: Yellow gear returns for two less
  p1: {play: [A = character, It = 02020], pool: [It Sp], resources: 1, discard: [W = yellow upgrade weapon cost 3, E = yellow upgrade equipment cost 1, R = red upgrade weapon cost 1, Y = yellow upgrade ability cost 1]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - offers: [pick W, pick E]
    - p1: [pick W]
  expect:
    W: on It
    p1: {resources: 0}
