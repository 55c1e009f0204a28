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
