- name: each player takes two
  p1: {play: [Climate Disruption Array]}
  steps:
    - p1: use Climate Disruption Array
  expect:
    Pawn1: damage 2
    Pawn2: damage 2
    Climate Disruption Array: exhausted

- name: you take yours first
  p1: {play: [Climate Disruption Array, A = character (damage 9)]}
  p2: {play: [B = character (damage 9)]}
  steps:
    - p1: use Climate Disruption Array
  expect:
    winner: p2
