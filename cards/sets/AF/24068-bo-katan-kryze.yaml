- name: a shield boosts her die, which then gives one
  p1: {play: [Bo-Katan Kryze, Jet = support (shields 1), Plan = plot (shields 1)], pool: [Bo-Katan Kryze 2ID, 1R]}
  steps:
    - p1: [use Bo-Katan Kryze, yes, pick Bo-Katan Kryze]
  expect: {Pawn2: damage 3, Jet: shields 0, Bo-Katan Kryze: shields 1}

- name: her other sides give none
  p1: {play: [Bo-Katan Kryze], pool: [Bo-Katan Kryze 1R]}
  steps:
    - p1: resolve Bo-Katan Kryze 1R
  expect: {next: p2}

- name: no shield, no boost
  p1: {play: [Bo-Katan Kryze], pool: [2ID]}
  steps:
    - p1: use Bo-Katan Kryze
  expect: {Pawn2: damage 0}

- name: an opponent who resolves her die gives her controller no shield
  turn: p2
  p1: {play: [Bo-Katan Kryze], pool: [Bo-Katan Kryze 2ID]}
  p2: {hand: ["Steal = event; play: resolve one of opponent.pool"]}
  steps:
    - p2: play Steal
  expect:
    Bo-Katan Kryze: damage 2 shields 0
    next: p1
