- name: one damage boosts a red die
  p1: {hand: [Collateral Damage], pool: [red 2R, blue 1R]}
  steps:
    - p1: play Collateral Damage
  expect: {Pawn1: damage 1, p1: {resources: 3, pool: [1R]}}
