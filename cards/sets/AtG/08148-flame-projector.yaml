- name: melee becomes more indirect
  p1: {play: [Flame Projector (on Pawn1)], pool: [Flame Projector 2MD]}
  steps:
    - p1: [use Flame Projector]
  expect: {Pawn2: damage 3}

- name: it goes only on yellow
  p1: {play: [A = yellow character, B = red character], hand: [Flame Projector], resources: 2}
  steps:
    - p1: [play Flame Projector]
  expect: {Flame Projector: on A}

- name: with a side that cannot be paid for, the action is a pass
  p1: {play: [Flame Projector (on Pawn1)], pool: [Flame Projector 2MD1]}
  passes: 1
  steps:
    - p1: use Flame Projector
  expect: {round: 2}

- name: with two dice it resolves only one
  p1: {play: [Flame Projector (elite on Pawn1)], pool: [Flame Projector 1MD, Flame Projector 2MD]}
  steps:
    - p1: [use Flame Projector, resolve Flame Projector 2MD as indirect]
  expect: {Pawn2: damage 3, p1: {pool: [Flame Projector 1MD]}}

- name: the side's cost is paid
  p1: {play: [A = yellow character, Flame Projector (on A)], pool: [Flame Projector 2MD1], resources: 1}
  steps:
    - p1: use Flame Projector
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: a blank that may be resolved as melee counts as showing it
  source: FAQ, Ataru Strike
  p1: {play: [Flame Projector (on Pawn1), Cara Dune's Blaster (on Pawn1)], pool: [Flame Projector -]}
  steps:
    - p1: use Flame Projector
  expect: {Pawn2: damage 2}

- name: a side that is melee only against a stockpile does not
  p1: {play: [Flame Projector (on Pawn1), Incendiary Stockpile], pool: [Flame Projector 1Dr]}
  steps:
    - p1: use Flame Projector
  expect: {Pawn2: damage 0, p1: {pool: [Flame Projector 1Dr]}}

- name: no modifier joins it, and one opponent of two shares out the damage
  p1: {play: [Flame Projector (on Pawn1)], pool: [Flame Projector 1MD, +2MD, +2ID]}
  p2: {}
  p3: {play: [A = character, B = character]}
  steps:
    - p1: [use Flame Projector, pick p3]
    - p3: 1 to A
  expect: {A: damage 1, B: damage 1, Pawn2: damage 0, p1: {pool: 2}}
