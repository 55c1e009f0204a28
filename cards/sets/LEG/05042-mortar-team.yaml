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
