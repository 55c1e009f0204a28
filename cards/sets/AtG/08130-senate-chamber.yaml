- name: a die pays for a turn
  p1: {play: [Senate Chamber], pool: [1R]}
  p2: {pool: [2R]}
  steps:
    - p1: [use Senate Chamber, side 1MD]
  expect: {p1: {pool: 0}, p2: {pool: [1MD]}}
