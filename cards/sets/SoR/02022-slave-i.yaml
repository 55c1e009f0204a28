- name: the opponent shares out one damage for each of their dice
  p1: {play: [P = character, Slave I], pool: [Slave I Sp, 1R]}
  p2: {play: [A = character, B = character], pool: [1R, 2RD, "-"]}
  steps:
    - p1: resolve Slave I Sp
    - p2: 1 to A
  expect:
    A: damage 1
    B: damage 2

- name: only the chosen opponent's dice count
  p1: {play: [Slave I], pool: [Slave I Sp, 1R]}
  p2: {pool: [1RD]}
  p3: {pool: [1RD, +1MD, "-"]}
  steps:
    - p1: [resolve Slave I Sp, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 3}

- name: the opponent is the one who deals the damage
  p1: {play: [Slave I, "W = support; after any card is dealt damage by you: gain 1 resource"], pool: [Slave I Sp]}
  p2: {pool: [1RD]}
  steps:
    - p1: resolve Slave I Sp
  expect: {Pawn2: damage 1, p1: {resources: 0}}

- name: a support that takes damage like a character can have a share
  p1: {play: [Ace = character, Ship = 02022], pool: [Ship Sp]}
  p2: {play: [Boss = character, Guard = 25011], pool: [1R, 2RD]}
  steps:
    - p1: resolve Ship Sp
    - p2: 0 to Boss
  expect: {Boss: damage 0, Guard: damage 2}

- name: an opponent with no dice cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character, It = 02022], pool: [It Sp]}
  p2: {}
  p3: {pool: [2RD]}
  steps:
    - p1: resolve It Sp
  expect: {Pawn3: damage 1, next: p2}
