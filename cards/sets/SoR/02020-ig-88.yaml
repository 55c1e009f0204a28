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

- name: only your own yellow gear that you can pay for, and only on him
  p1: {play: [It = 02020, Pal = character], pool: [It Sp], resources: 1, discard: [A = yellow upgrade weapon cost 3, B = yellow upgrade equipment cost 1, C = red upgrade weapon cost 1, D = yellow upgrade ability cost 1, E = yellow upgrade weapon cost 4]}
  p2: {discard: [F = yellow upgrade weapon cost 1]}
  steps:
    - p1: resolve It Sp
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: on It, p1: {resources: 1}}

- name: replacing an upgrade makes up the rest of the cost
  p1: {play: [It = 02020, Old = upgrade cost 2 (on It)], pool: [It Sp], discard: [A = yellow upgrade weapon cost 4]}
  steps:
    - p1: resolve It Sp
  expect: {A: on It, Old: in discard}
