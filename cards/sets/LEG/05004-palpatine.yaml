- name: each kind of damage takes one off
  p1: {play: [It = 05004], pool: [1MD, 2MD, 1ID, 1R], hand: [X = event cost 3, Y = support cost 0], resources: 2}
  steps:
    - p1: use It
  expect:
    p1: {resources: 1, discard: [X]}

- name: a modifier counts, while a repeated symbol and an opponent's die do not
  p1: {play: ["05004"], pool: [2RD, 1RD, +1MD], hand: [Big = event cost 4], resources: 2}
  p2: {pool: [2ID]}
  steps:
    - p1: use Palpatine
  expect: {Big: in discard, p1: {resources: 0}}
