- name: a vehicle's new value is given as shields
  luck: [2MD]
  p1: {play: [Echo Base], pool: [3R]}
  p2: {play: [Jet = support vehicle die 1RD 2MD 1Sh 1R 1F -], pool: [Jet 1R]}
  steps:
    - p1: [use Echo Base, pick Pawn1]
  expect:
    Pawn1: shields 2
    Echo Base: exhausted

- name: an opposing vehicle's die serves, and a modifier has a value
  p1: {play: [A = character, It = 22064]}
  p2: {play: [V = support vehicle die 1RD +2RD 1F 1Sh 1R -], pool: [V 1RD]}
  luck: [V +2RD]
  steps:
    - p1: [use It, pick A]
  expect: {A: shields 2, It: exhausted}
