- name: one damage to yourself rolls and resolves a cheap vehicle's die
  p1:
    battlefield: Reactor Shaft
    play:
      - Jet = support vehicle cost 3 die 1RD 2RD +2RD 1Sh 1R - (exhausted)
      - Bus = support vehicle cost 1 die 1RD 2RD +2RD 1Sh 1R -
      - Barge = support vehicle cost 4 die 1RD 2RD +2RD 1Sh 1R -
      - Tower = support cost 1 die 1RD 2RD +2RD 1Sh 1R -
  luck: [Jet 2RD]
  steps:
    - p1: [claim, ability Reactor Shaft]
    - offers: [pick Jet, pick Bus]
    - p1: [pick Jet, pick Pawn2]
  expect:
    Pawn1: damage 1
    Pawn2: damage 2
    p1: {pool: []}

- name: a die already in the pool is neither rolled nor resolved
  p1: {battlefield: Reactor Shaft, play: [Jet = support vehicle cost 3 die 1RD 2RD +2RD 1Sh 1R -], pool: [Jet 1R]}
  steps:
    - p1: [claim, ability Reactor Shaft]
  expect:
    Pawn1: damage 1
    p1: {pool: [Jet 1R], resources: 0}

- name: a shield may take the damage, and a modifier stays unresolved
  p1: {battlefield: Reactor Shaft, play: [Ally = character (shields 1), Jet = support vehicle cost 3 die 1RD 2RD +2RD 1Sh 1R -]}
  luck: [Jet +2RD]
  steps:
    - p1: [claim, ability Reactor Shaft]
  expect:
    Ally: damage 0 shields 0
    Jet: ready
    p1: {pool: [Jet +2RD]}

- name: a player with no characters cannot pay the damage
  alliances: true
  p1: {battlefield: Reactor Shaft, play: [Mate = character, Jet = support vehicle cost 3 die 1R 1R 1R 1R 1R 1R]}
  p2: {}
  p3: {pool: [10RD]}
  p4: {}
  turn: p3
  steps:
    - p3: [resolve 10RD, pick Mate]
    - p2: pass
    - p4: pass
    - p1: claim
  expect: {p1: {resources: 0}, next: p3}

- name: a vehicle with two dice rolls and resolves just one
  p1: {battlefield: Reactor Shaft, play: [Jet = support vehicle cost 3 die 1R 1R 1R 1R 1R 1R (dice 2)]}
  steps:
    - p1: [claim, ability Reactor Shaft]
  expect: {Pawn1: damage 1, p1: {pool: [], resources: 1}}
