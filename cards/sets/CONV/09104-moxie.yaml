- name: borrows a special
  p1: {play: [A = 03038, It = 09104 (on A)], pool: [It Sp]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 1}
