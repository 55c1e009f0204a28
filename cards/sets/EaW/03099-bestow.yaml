- name: hands gear over
  p1: {play: [A = blue character, C = character, U = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), V = upgrade ability (on A)], pool: [U 1R], hand: [It = 03099], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick C]
  expect:
    U: on C
    p1: {pool: []}
