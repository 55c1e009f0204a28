- name: an enemy die with one of your symbols resolves for you
  p1: {pool: [1R], battlefield: Field = battlefield, hand: [Hostile Takeover], resources: 9}
  p2: {pool: [3R, 2RD]}
  steps:
    - p1: play Hostile Takeover
  expect:
    p1: {resources: 10, pool: [1R]}
    p2: {pool: [2RD]}

- name: it needs the battlefield
  p1: {hand: [Hostile Takeover], resources: 2, pool: [1R]}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Hostile Takeover]

- name: your modifier supplies the symbol, and you pay the cost
  p1: {hand: [It = 07123], resources: 3, pool: [+1RD], battlefield: Field = battlefield}
  p2: {pool: [3RD1, 2MD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}
