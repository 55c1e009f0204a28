- name: only to a costed side
  p1: {play: [A = character], hand: [It = 03146], resources: 5}
  p2: {play: [B = character die 1MD 2RD1 3ID 1Sh 1R -], pool: [B 1R, 2MD]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [B 2RD1, 2MD]}

- name: an indirect damage cost is no resource cost
  p1: {hand: [It = 03146], resources: 1}
  p2: {play: [A = character die 1RD 3MDi1 2RD1 1Sh 1R -], pool: [A 1RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [A 2RD1]}}
