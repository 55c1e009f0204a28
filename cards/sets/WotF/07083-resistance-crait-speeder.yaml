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
