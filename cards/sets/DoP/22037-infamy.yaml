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

- name: an opponent with an empty pool cannot be picked to avoid the damage
  p1: {hand: [It = 22037], resources: 2, pool: [character 1R]}
  p2: {}
  p3: {pool: [1MD, 2MD]}
  steps:
    - p1: play It
  expect: {Pawn3: damage 2, next: p2}

- name: with no character die of your own it cannot be played
  p1: {hand: [Infamy], resources: 2, pool: [upgrade 1R]}
  p2: {pool: [character 1R]}
  steps:
    - lacks: [play Infamy]
