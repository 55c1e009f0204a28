- name: an upgrade die's value becomes damage
  p1: {hand: [Betrayal = 11010], resources: 2}
  p2: {pool: [upgrade 3Sh, character 2RD]}
  steps:
    - p1: [play Betrayal, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: [2RD]}}

- name: your own upgrade's modifier will do
  p1: {hand: [Act of Betrayal], resources: 2, pool: [upgrade +3MD]}
  p2: {pool: [character 2RD]}
  steps:
    - p1: [play Act of Betrayal, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: []}}

- name: an ongoing increase counts
  p1: {hand: [Act of Betrayal], resources: 2}
  p2: {play: ["S = support; ongoing: you.pool gets +1 value"], pool: [upgrade 2MD]}
  steps:
    - p1: [play Act of Betrayal, pick Pawn2]
  expect: {Pawn2: damage 3}
