- name: two resources raise one of his dice by two
  p1: {play: [Luke Skywalker, Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on Luke Skywalker)], pool: [Luke Skywalker 1RD, Gun 2ID, 3MD], resources: 2}
  steps:
    - p1: use Luke Skywalker
    - offers: [resolve Luke Skywalker 1RD, resolve Gun 2ID]
    - p1: resolve Gun 2ID
  expect:
    Pawn2: damage 4
    p1: {resources: 0}

- name: one resource is not enough
  p1: {play: [Luke Skywalker], pool: [Luke Skywalker 1RD], resources: 1}
  steps:
    - p1: use Luke Skywalker
  expect:
    p1: {resources: 1, pool: 1}

- name: the cost of his upgrade's die is paid on top
  p1: {play: [Luke = 05031, B = character die 1RD 1R 1R 1R 1R 1R, W = upgrade die 3MD1 1R 1R 1R 1R 1R (on Luke)], pool: [W 3MD1, B 1RD], resources: 3}
  steps:
    - p1: [use Luke, pick Pawn2]
  expect:
    Pawn2: damage 5
    p1: {resources: 0}

- name: a downgrade's die is not his
  p1: {play: [Luke = 05031], resources: 2}
  p2: {play: [F = character, D = downgrade die 3MD 1R 1R 1R 1R 1R (on Luke)], pool: [D 3MD]}
  steps:
    - p1: use Luke
  expect:
    p2: {pool: [D 3MD]}

- name: his die is resolved from another pool too
  source: part 8, Resolving opponent's die
  p1: {play: [Luke = 05031], resources: 2}
  p2: {pool: [Luke 1R]}
  steps:
    - p1: use Luke
  expect: {p1: {resources: 3}, p2: {pool: 0}}
