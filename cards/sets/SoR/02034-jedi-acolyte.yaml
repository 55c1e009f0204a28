- name: a matching die adds one
  p1: {play: [A = character, It = 02034], pool: [It 1R, 2R]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 1R, done]
  expect:
    p1: {resources: 2}

- name: the opponent's does not
  p1: {play: [A = character, It = 02034], pool: [It 1R, 2RD]}
  p2: {pool: [2R], play: [B = character]}
  steps:
    - p1: [resolve It 1R]
  expect:
    p1: {resources: 1}

- name: the modifier that joins it is a matching die
  p1: {play: [It = 02034], pool: [It 1MD, +2MD]}
  steps:
    - p1: [resolve It 1MD, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 4}
