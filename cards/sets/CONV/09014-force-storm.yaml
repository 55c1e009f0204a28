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

- name: a borrowed special charges the upgrade and rerolls no die
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [B = blue character, Force Storm (resources 2 on B)], pool: [Force Storm 2Sh]}
  steps:
    - p1: [resolve Cunning Sp, pick B]
  expect: {B: damage 3, Force Storm: exhausted resources 3, p1: {pool: 0}, p2: {pool: [Force Storm 2Sh]}}

- name: the reprint's rerolled special is not resolved twice in an action
  card: "20261"
  p1: {play: [A = blue character, It = 20261 (resources 1 on A)], pool: [It Sp]}
  luck: [Sp]
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 2, It: exhausted resources 2, p1: {pool: [It Sp]}, next: p2}

- name: out of play it gathers no resource and deals nothing
  p1: {hand: ["X = event cost 0; play: use the special of you.discard upgrade"], discard: [Force Storm]}
  steps:
    - p1: play X
  expect: {Pawn2: damage 0, Force Storm: resources 0, next: p2}
