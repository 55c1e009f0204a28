- name: it hurts both sides more
  p1: {play: [Proton Grenades (on Pawn1)], pool: [Proton Grenades 2ID]}
  steps:
    - p1: resolve Proton Grenades 2ID
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {Pawn1: damage 2, Pawn2: damage 4}
