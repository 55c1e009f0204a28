- name: only a side that costs resources
  p1: {play: [A = character, It = 02007 (on A)], pool: [It Sp]}
  p2: {pool: [3RD1, 2MD, 3MDi1], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {pool: [2MD, 3MDi1]}

- name: a cost in indirect damage is no resource cost, and your own dice are safe
  p1: {play: [A = character, It = 02007 (on A)], pool: [It Sp, 2MD1]}
  p2: {pool: [3MDi1, +3RD1]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [2MD1]}, p2: {pool: [3MDi1]}}
