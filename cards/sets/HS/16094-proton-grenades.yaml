- name: it hurts both sides more
  p1: {play: [Proton Grenades (on Pawn1)], pool: [Proton Grenades 2ID]}
  steps:
    - p1: resolve Proton Grenades 2ID
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {Pawn1: damage 2, Pawn2: damage 4}

- name: the die takes effect even if the blast defeats its bearer
  p1: {play: [A = character (damage 9), B = character, Bomb = 16094 (on A)], pool: [Bomb 2ID]}
  steps:
    - p1: [resolve Bomb 2ID, number 1, 1 to A]
  expect: {A: defeated, Pawn2: damage 3}
