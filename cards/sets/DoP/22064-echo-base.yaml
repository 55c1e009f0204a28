- name: a vehicle's new value is given as shields
  luck: [2MD]
  p1: {play: [Echo Base], pool: [3R]}
  p2: {play: [Jet = support vehicle die 1RD 2MD 1Sh 1R 1F -], pool: [Jet 1R]}
  steps:
    - p1: [use Echo Base, pick Pawn1]
  expect:
    Pawn1: shields 2
    Echo Base: exhausted
