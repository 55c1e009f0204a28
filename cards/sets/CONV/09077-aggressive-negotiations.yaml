- name: two for each damage die kept
  p1: {hand: [It = 09077], resources: 2}
  p2: {pool: [1MD, 3RD, +1ID, 1R]}
  steps:
    - p1: play It
    - p2: [pick 1MD, done]
  expect:
    Pawn2: damage 4
    p2: {pool: 3}

- name: the opponent may keep all, a modifier counts, and the damage is split once
  p1: {hand: [Aggressive Negotiations], resources: 2, pool: [1MD]}
  p2: {play: [B = character, C = character], pool: [+2RD, 1ID, 1R]}
  steps:
    - p1: play Aggressive Negotiations
    - p2: [done, 3 to B]
  expect: {B: damage 3, C: damage 1, p2: {pool: 3}}

- name: picking two dice with Resilience does not escape the damage
  p1: {hand: [Aggressive Negotiations], resources: 2}
  p2: {play: ["B = character die 1RD 2RD 3RD 1Sh 1R -; Resilience (elite)"], pool: [B 1RD, B 2RD, 3MD]}
  steps:
    - p1: play Aggressive Negotiations
    - p2: pick B 1RD
    - lacks: [pick B 2RD]
    - p2: done
  expect: {B: damage 4}
