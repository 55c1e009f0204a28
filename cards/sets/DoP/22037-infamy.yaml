- name: their pool sets the damage
  p1: {hand: [Infamy], resources: 2, pool: [character 1R, upgrade 1Sh]}
  p2: {pool: [1R, 2R, "-"]}
  steps:
    - p1: play Infamy
  expect:
    Pawn2: damage 3

- name: two character dice are too many
  p1: {hand: [Infamy], resources: 2, pool: [character 1R, character 1Sh]}
  steps:
    - lacks: [play Infamy]
