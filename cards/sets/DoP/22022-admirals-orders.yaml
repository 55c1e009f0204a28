- name: set aside, it activates the supports chosen
  p1: {play: [Admiral's Orders, Jet = support die 1R 1R 1R 1R 1R 1R, Tank = support die 2R 2R 2R 2R 2R 2R, Cart = support die 3R 3R 3R 3R 3R 3R]}
  steps:
    - lacks: [use Admiral's Orders 2]
    - p1: [use Admiral's Orders, pick Jet, pick Tank, done, pick Tank]
  expect:
    Cart: ready
    p1: {pool: [Jet 1R, Tank 2R], aside: [Admiral's Orders]}

- name: with a leader it rerolls your support die
  luck: [1R]
  p1: {play: [Admiral's Orders, Boss = character leader], pool: [support 2RD, upgrade 3RD]}
  p2: {pool: [support 2MD]}
  steps:
    - p1: use Admiral's Orders 2
  expect:
    Admiral's Orders: exhausted
    p1: {pool: [1R, 3RD]}

- name: an exhausted plot still activates supports, in the order chosen
  p1: {play: [It = 22022 (exhausted), "A = support die 1R 1R 1R 1R 1R 1R; before self is activated: lose all resources", "B = support die 1F 1F 1F 1F 1F 1F; before self is activated: gain 1 resources"]}
  steps:
    - p1: [use It, pick A, pick B, pick B]
  expect: {It: in aside, p1: {resources: 0, pool: [A 1R, B 1F]}}
