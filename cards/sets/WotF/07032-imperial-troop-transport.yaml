- name: it is worth your non-unique characters
  p1: {play: [A = character, B = character, C = unique character, Imperial Troop Transport], pool: [Imperial Troop Transport XID]}
  steps:
    - p1: resolve Imperial Troop Transport XID
  expect:
    Pawn2: damage 2

- name: fallen and opposing characters do not count
  p1: {play: [A = character, U = unique character, It = 07032], defeated: [B = character], pool: [It XRD]}
  steps:
    - p1: [resolve It XRD, pick Pawn2]
  expect:
    Pawn2: damage 1
