- name: raises another die
  p1: {play: [A = character, It = 02042], pool: [It Sp, 2R]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 3, pool: []}
