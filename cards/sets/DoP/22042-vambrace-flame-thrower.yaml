- name: as indirect damage it deals one more
  p1: {play: [Ace = character, Vambrace Flame Thrower (on Ace)], pool: [Vambrace Flame Thrower 2MD]}
  steps:
    - p1: resolve Vambrace Flame Thrower 2MD as indirect
  expect:
    Pawn2: damage 3

- name: as melee it deals its value
  p1: {play: [Ace = character, Vambrace Flame Thrower (on Ace)], pool: [Vambrace Flame Thrower 2MD]}
  steps:
    - p1: [resolve Vambrace Flame Thrower 2MD, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: the special burns a card whose copy is discarded, and then itself
  p1: {play: [Ace = character, Vambrace Flame Thrower (on Ace)], pool: [Vambrace Flame Thrower Sp], discard: [19023]}
  p2: {play: [19023, Cart = support]}
  steps:
    - p1: resolve Vambrace Flame Thrower Sp
  expect:
    Vambrace Flame Thrower: in discard
    p2: {discard: [Y-Wing]}

- name: with no such card it stays
  p1: {play: [Ace = character, Vambrace Flame Thrower (on Ace)], pool: [Vambrace Flame Thrower Sp]}
  p2: {play: [Cart = support]}
  steps:
    - p1: resolve Vambrace Flame Thrower Sp
  expect:
    Vambrace Flame Thrower: on Ace

- name: a side that an effect makes damage gets the extra point too
  source: Rules Reference, FAQ on Circle of Shelter
  p1: {play: [Ace = character, Vambrace Flame Thrower (on Ace)], pool: [Vambrace Flame Thrower 1R], hand: [21097]}
  steps:
    - p1: [play Cheap Shot, resolve Vambrace Flame Thrower 1R as indirect]
  expect:
    Pawn2: damage 2

- name: the copy may be in the opponent's pile, and of another printing
  p1: {play: [A = character, Vambrace Flame Thrower (on A)], pool: [Vambrace Flame Thrower Sp]}
  p2: {play: [It = 08086], discard: [Copy = 20255]}
  steps:
    - p1: resolve Vambrace Flame Thrower Sp
  expect: {It: in discard, Vambrace Flame Thrower: in discard}

- name: a character is not discarded for a namesake in a discard pile
  p1: {play: [A = character, Vambrace Flame Thrower (on A)], pool: [Vambrace Flame Thrower Sp]}
  p2: {play: [C = 11094, B = character], discard: [Copy = 03042]}
  steps:
    - p1: resolve Vambrace Flame Thrower Sp
  expect: {C: in play}

- name: when an effect makes it indirect damage, the extra point can be declined
  p1: {hand: ["E = event cost 0; play: resolve one of you.pool as indirect"], play: [A = character, Vambrace Flame Thrower (on A)], pool: [Vambrace Flame Thrower 1R]}
  steps:
    - p1: [play E, no]
  expect: {Pawn2: damage 1}

- name: the priced side still costs a resource as indirect damage
  p1: {play: [A = character, Flame = 22042 (on A)], pool: [Flame 4MD1], resources: 1}
  steps:
    - p1: resolve Flame 4MD1 as indirect
  expect: {Pawn2: damage 5, p1: {resources: 0}}

- name: a battlefield is not discarded for a namesake
  p1: {battlefield: 21113, play: [A = character, Flame = 22042 (on A)], pool: [Flame Sp], discard: [X1]}
  script: |
    card X1 "Substrata"
      support
      cost 1
  steps:
    - p1: resolve Flame Sp
  expect: {Flame: in play}
