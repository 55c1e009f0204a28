- name: each kind of damage takes one off
  p1: {play: [It = 05004], pool: [1MD, 2MD, 1ID, 1R], hand: [X = event cost 3, Y = support cost 0], resources: 2}
  steps:
    - p1: use It
  expect:
    p1: {resources: 1, discard: [X]}
