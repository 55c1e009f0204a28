- name: a die pays for a turn
  p1: {play: [Senate Chamber], pool: [1R]}
  p2: {pool: [2R]}
  steps:
    - p1: [use Senate Chamber, side 1MD]
  expect: {p1: {pool: 0}, p2: {pool: [1MD]}}

- name: with no die of yours it turns nothing
  p1: {play: [Senate Chamber]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Senate Chamber
  expect: {p2: {pool: [2RD]}, next: p2}
