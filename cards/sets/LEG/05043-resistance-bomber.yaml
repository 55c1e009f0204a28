- name: each use damages it
  p1: {play: [Resistance Bomber (damage 1)], pool: [Resistance Bomber 3ID]}
  steps:
    - p1: resolve Resistance Bomber 3ID
  expect:
    Resistance Bomber: damage 2
    Pawn2: damage 3

- name: the third damage discards it
  p1: {play: [Resistance Bomber (damage 2)], pool: [Resistance Bomber 3ID]}
  steps:
    - p1: resolve Resistance Bomber 3ID
  expect:
    Resistance Bomber: in discard
