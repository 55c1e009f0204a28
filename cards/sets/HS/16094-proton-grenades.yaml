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

- name: an ally with no character cannot pay the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9), Squad = 22078, It = 16094 (on Squad)], pool: [It 2ID]}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: resolve It 2ID
    - lacks: [number 2]
