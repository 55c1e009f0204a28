- name: a damage on it buys one more
  p1: {play: [Resistance Crait Speeder], pool: [Resistance Crait Speeder 2ID]}
  steps:
    - p1: [resolve Resistance Crait Speeder 2ID, yes]
  expect:
    Pawn2: damage 3
    Resistance Crait Speeder: damage 1

- name: not when it is damaged already
  p1: {play: [Resistance Crait Speeder (damage 1)], pool: [Resistance Crait Speeder 2ID]}
  steps:
    - p1: resolve Resistance Crait Speeder 2ID
  expect:
    Pawn2: damage 2
    next: p2

- name: a resource side is increased too
  p1: {play: [It = 07083], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R, "yes"]
  expect: {It: damage 1, p1: {resources: 2}}
