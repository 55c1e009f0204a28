- name: it is worth your non-unique characters
  p1: {play: [A = character, B = character, C = unique character, Imperial Troop Transport], pool: [Imperial Troop Transport XID]}
  steps:
    - p1: resolve Imperial Troop Transport XID
  expect:
    Pawn2: damage 2
