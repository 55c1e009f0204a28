- name: he may go down punishing a claim
  turn: p2
  p1: {play: [Moroff]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p2: claim
    - p1: yes
  expect: {Moroff: in discard, Pawn2: damage 2}

- name: the special counts your partisans
  p1: {play: [Moroff, A = character partisan], pool: [Moroff Sp]}
  p2: {play: [B = character partisan]}
  steps:
    - p1: resolve Moroff Sp
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {B: damage 2}
