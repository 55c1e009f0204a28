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

- name: the damage goes to the opponent who claimed
  turn: p3
  p1: {play: [A = character, M = 25026], battlefield: F = battlefield}
  p2: {}
  p3: {}
  steps:
    - p3: claim
    - p1: "yes"
  expect: {M: in discard, Pawn2: damage 0, Pawn3: damage 2}

- name: fewer partisans may be spotted
  p1: {play: [A = character partisan, M = 25026], pool: [M Sp]}
  steps:
    - p1: resolve M Sp
    - offers: [number 0, number 1, number 2]
    - p1: number 1
  expect: {Pawn2: damage 1}

- name: borrowing a claim ability is no claim
  turn: p2
  p1: {play: [A = character, M = 25026], battlefield: F = battlefield}
  p2: {play: [B = character, Gun = 02059 (on B)], pool: [Gun Sp], aside: [Farm = 02156]}
  steps:
    - p2: [resolve Gun Sp, ability Farm]
    - lacks: ["yes"]
  expect: {p2: {resources: 1}, next: p1}

- name: a teammate's claim is not punished
  alliances: true
  turn: p2
  p1: {play: [A = character, M = 25026], battlefield: F = battlefield}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p2: claim
  expect: {M: in play, next: p4}
