- name: one damage boosts a red die
  p1: {hand: [Collateral Damage], pool: [red 2R, blue 1R]}
  steps:
    - p1: play Collateral Damage
  expect: {Pawn1: damage 1, p1: {resources: 3, pool: [1R]}}

- name: an ally with no character cannot pay the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9)], hand: [It = 24091], pool: [red support 1R]}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: play It
  expect: {p1: {resources: 0, pool: 1}}

- name: damage that a shield blocks still pays
  p1: {play: [Mine = character (shields 1)], hand: [Collateral Damage], pool: [red 2R]}
  steps:
    - p1: play Collateral Damage
  expect:
    Mine: damage 0 shields 0
    p1: {resources: 3}

- name: a character defeated by the cost has no die left to resolve
  p1: {play: [Ace = red character die 2R 1R 1R 1R 1R - (damage 9), Mate = character], hand: [Collateral Damage], pool: [Ace 2R]}
  steps:
    - p1: [play Collateral Damage, 1 to Ace]
  expect:
    Ace: defeated
    p1: {resources: 0}
