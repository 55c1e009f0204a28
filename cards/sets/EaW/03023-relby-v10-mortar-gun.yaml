- name: hits the whole team
  p1: {pool: [It 2RD], resources: 2, play: [A = character, It = 03023 (on A)]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [use It]
  expect:
    B: damage 2
    C: damage 2
    p1: {pool: [], resources: 0}

- name: the blast is of no kind
  p1: {pool: [It 2RD], resources: 2, play: [A = character, It = 03023 (on A)]}
  p2:
    play: ["B = character; after self is dealt damage if symbol in ranged: gain 1 resource"]
  steps:
    - p1: [use It]
  expect:
    B: damage 2
    p2: {resources: 0}
