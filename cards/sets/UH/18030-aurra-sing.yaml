- name: a die of yours buys one more on hers
  p1: {play: [Aurra = 18030], pool: [Aurra 1R, "-", 2R]}
  p2: {pool: [1F]}
  steps:
    - p1: use Aurra
    - offers: [pick Aurra 1R, pick -, pick 2R]
    - p1: pick -
  expect: {p1: {resources: 2, pool: [2R]}}
