- name: the opponent draws, and you take two of the rest
  p1: {play: [Maz Kanata]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Maz Kanata
    - p2: number 4
    - offers: [option 1, option 2, option 3]
    - p1: [option 1, pick p2]
    - offers: [option 2, option 3]
    - p1: [option 2, side 1R]
  expect: {Pawn2: damage 1, p2: {hand: 1, pool: [1R]}, p1: {hand: 0}}

- name: the opponent turns a die of yours
  source: Rules Reference, clarification of Maz Kanata
  p1: {play: [Maz Kanata], pool: [3RD]}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: use Maz Kanata
    - p2: [number 2, side 1R]
    - p1: [option 2, pick 1R, option 3]
  expect: {p1: {hand: 1, pool: [1Sh]}, p2: {pool: [2RD]}}

- name: the opponent rerolls their own dice
  p1: {play: [Maz Kanata], pool: [3RD]}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: use Maz Kanata
    - p2: number 3
    - offers: [pick 2RD, done]
    - p2: pick 2RD
    - p1: [option 3, option 1, pick p2]
  expect: {p1: {hand: 1}, p2: {pool: [1Sh]}, Pawn2: damage 1}

- name: the opponent deals the damage
  p1: {play: [Maz Kanata]}
  steps:
    - p1: use Maz Kanata
    - p2: [number 1, pick p1]
    - p1: [option 3, option 2]
  expect: {Maz Kanata: damage 1, p1: {hand: 1}}

- name: the opponent's option counts as their own effect
  source: Rules Reference, clarification of Maz Kanata
  p1: {play: [Maz Kanata]}
  p2: {play: [Doctor Aphra = 05020]}
  steps:
    - p1: use Maz Kanata
    - p2: [number 1, pick p2]
    - p1: [option 3, option 2]
    - p2: yes
  expect: {Doctor Aphra: damage 1, p2: {hand: 1}}

- name: an opponent who eliminates themself does not cost you your two
  p1: {play: [Maz Kanata]}
  p2: {play: [A = character (damage 9)]}
  p3: {}
  steps:
    - p1: [use Maz Kanata, pick p2]
    - p2: [number 1, pick p2]
    - p1: [option 3, option 2]
  expect: {p1: {hand: 1}, p2: {eliminated: true}, next: p3}

- name: you may deal the damage to yourself, and not take the opponent's option again
  p1: {play: [Maz = 09090]}
  steps:
    - p1: use Maz
    - p2: number 3
    - offers: [option 1, option 2, option 3]
    - p1: [option 1, pick p1, option 3]
  expect: {Maz: damage 1, p1: {hand: 1}}
