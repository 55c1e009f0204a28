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

- name: the others follow in turn order from you
  p1: {play: [Climate Disruption Array]}
  p2: {play: [A = character, B = character]}
  p3: {play: [C = character, D = character], controls: true}
  steps:
    - p1: use Climate Disruption Array
    - p2: 2 to A
    - p3: 2 to C
  expect: {A: damage 2, C: damage 2}

- name: losing your last character first loses the game
  p1: {play: [A = character (damage 9), It = 07030]}
  p2: {play: [B = character (damage 9)]}
  steps:
    - p1: use It
  expect: {winner: p2}
