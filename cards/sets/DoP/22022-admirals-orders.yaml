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
