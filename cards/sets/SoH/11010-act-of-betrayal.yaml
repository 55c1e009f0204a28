- name: an upgrade die's value becomes damage
  p1: {hand: [Betrayal = 11010], resources: 2}
  p2: {pool: [upgrade 3Sh, character 2RD]}
  steps:
    - p1: [play Betrayal, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: [2RD]}}
