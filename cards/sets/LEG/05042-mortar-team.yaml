- name: with the battlefield it can aim
  p1: {battlefield: Field = battlefield, play: [Mortar Team], pool: [Mortar Team 2ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - has: [resolve Mortar Team 2ID]
    - p1: [resolve Mortar Team 2ID as ranged, pick B]
  expect:
    B: damage 2

- name: without the battlefield it cannot
  p1: {play: [Mortar Team], pool: [Mortar Team 2ID]}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [resolve Mortar Team 2ID as ranged]

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Rout"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {play: [It = 05042], pool: [It 1ID], hand: [Rout], aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: play Rout
    - has: [resolve It 1ID]
    - lacks: [resolve It 1ID as ranged]

- name: as ranged damage it takes a ranged modifier
  p1: {play: [It = 05042], pool: [It 2ID, +1RD], battlefield: Field = battlefield}
  steps:
    - p1: [resolve It 2ID as ranged, pick +1RD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: an opponent who resolves the die cannot aim it
  p1: {play: [It = 05042, A = character, A2 = character], pool: [It 2ID], battlefield: Field = battlefield}
  p2: {hand: ["Steal = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play Steal
    - p1: 2 to A
  expect: {A: damage 2}
