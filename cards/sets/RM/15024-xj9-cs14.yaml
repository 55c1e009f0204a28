- name: the other battlefield comes in, for the opponent
  p1: {play: [XJ9-CS14], pool: [XJ9-CS14 Sp], battlefield: Old = battlefield}
  p2: {aside: [New = battlefield]}
  steps:
    - p1: resolve XJ9-CS14 Sp
  expect: {New: in play, battlefield: p2}
