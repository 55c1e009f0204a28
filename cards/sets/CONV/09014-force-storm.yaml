- name: it goes on blue characters
  p1: {hand: [Force Storm], resources: 4, play: [A = blue character, B = blue character, C = red character]}
  steps:
    - p1: play Force Storm
    - offers: [pick A, pick B]

- name: the special charges, strikes and rerolls
  p1: {play: [A = character, Force Storm (resources 1 on A)], pool: [Force Storm Sp]}
  luck: [4ID]
  steps:
    - p1: [resolve Force Storm Sp, pick Pawn2]
  expect: {Pawn2: damage 2, Force Storm: exhausted resources 2, p1: {pool: [Force Storm 4ID]}}

- name: once exhausted it strikes without charging
  source: Rules Reference, erratum of Force Storm
  p1: {play: [A = character, Force Storm (exhausted resources 1 on A)], pool: [Force Storm Sp]}
  luck: [4ID]
  steps:
    - p1: [resolve Force Storm Sp, pick Pawn2]
  expect: {Pawn2: damage 1, Force Storm: resources 1, p1: {pool: [Force Storm 4ID]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [A = character, Force Storm (on A), "Lock = support; ongoing: dice cannot be rerolled"], pool: [Force Storm Sp]}
  steps:
    - p1: [resolve Force Storm Sp, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}}
