- name: only a side that costs resources
  p1: {play: [A = character, It = 02007 (on A)], pool: [It Sp]}
  p2: {pool: [3RD1, 2MD, 3MDi1], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {pool: [2MD, 3MDi1]}
