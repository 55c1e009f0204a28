- name: the special does one thing
  p1: {play: [Savage = 15004B (damage 5)], pool: [Savage Sp]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Savage Sp, option 1, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}

- name: badly hurt he does both
  p1: {play: [Savage = 15004B (damage 6)], pool: [Savage Sp]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Savage Sp, option 2, pick 3R, option 1, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: ["-"]}}

- name: he guards
  p1: {play: [Savage = 15004B]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Savage, pick 2RD]
  expect: {Savage: damage 2, p2: {pool: 0}}

- name: the die being resolved is still in the pool, and can be the one turned
  p1: {play: [Savage = 15004B, Plot = 15010A], pool: [Savage Sp]}
  steps:
    - p1: [resolve Savage Sp, option 2, side -]
  expect: {Plot: resources 1, p1: {pool: 0}}

- name: hurting himself up to six earns no second option
  p1: {play: [Savage = 15004B (damage 4)], pool: [Savage Sp]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Savage Sp, option 1, pick Savage]
  expect: {Savage: damage 6, p2: {pool: [3R]}, next: p2}

- name: he still does both if the damage defeats him
  p1: {play: [Savage = 15004B (damage 10), A = character], pool: [Savage Sp]}
  p2: {pool: [3R]}
  steps:
    - p1: [resolve Savage Sp, option 1, pick Savage, option 2]
  expect: {Savage: defeated, p2: {pool: ["-"]}}

- name: a special counts as a side of no value
  p1: {play: [It = 15004B], pool: [It Sp]}
  p2: {play: [Foe = character die 1RD 2RD 0MD 1Sh Sp -], pool: [Foe 2RD]}
  steps:
    - p1: [resolve It Sp, option 2, pick Foe 2RD]
    - offers: [side 0MD, side Sp, side -]
