- name: the die is resolved and rerolled
  p1: {play: [Major = red character, AT-TE], pool: [AT-TE Sp]}
  p2: {play: [Foe = red character, Monk = blue character]}
  luck: [AT-TE 1R]
  steps:
    - p1: use AT-TE
  expect: {Foe: damage 1, Monk: damage 1, Major: damage 0, p1: {pool: [AT-TE 1R]}}

- name: a blank is not rerolled
  p1: {play: [Major = red character, AT-TE], pool: [AT-TE -]}
  steps:
    - p1: use AT-TE
  expect: {p1: {pool: [AT-TE -]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [AT-TE, "Lock = support; ongoing: any die cannot be rerolled"], pool: [AT-TE 1R]}
  steps:
    - p1: use AT-TE
  expect: {p1: {resources: 1, pool: []}}

- name: in an opponent's pool the die is resolved, and rerolled where it lies
  source: part 8, Resolving opponent's die
  p1: {play: [It = 18067]}
  p2: {pool: [It 1R]}
  luck: [It 2RD]
  steps:
    - p1: use It
  expect: {p1: {resources: 1, pool: []}, p2: {pool: [It 2RD]}}

- name: the special through the power action hits one opponent's team and is rerolled
  p1: {play: [AT-TE], pool: [AT-TE Sp]}
  p2: {play: [A = character, B = character]}
  p3: {}
  luck: [AT-TE 1R]
  steps:
    - p1: [use AT-TE, pick p2]
  expect: {A: damage 1, B: damage 1, Pawn3: damage 0, p1: {pool: [AT-TE 1R]}}
