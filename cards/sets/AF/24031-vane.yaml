- name: two character dice trade values
  luck: [2RD]
  p1: {play: [Vane]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID, support 1R]}
  steps:
    - p1: [activate Vane, ability Vane, yes]
  expect: {p1: {pool: [Vane 3IDi1]}, p2: {pool: [Foe 2RD, 1R]}}

- name: a vehicle can be piloted
  p1: {play: [Vane, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Vane, ability Vane Piloting, yes]
  expect: {Jet: piloted exhausted}

- name: one die turns though the other has no fitting side
  luck: [2RD]
  p1: {play: [Vane]}
  p2: {play: [Foe = character die 1MD 2RD 5ID 1Sh 1R -], pool: [Foe 5ID]}
  steps:
    - p1: [activate Vane, ability Vane, yes]
  expect: {p1: {pool: [Vane 2RD]}, p2: {pool: [Foe 2RD]}}

- name: the opposing die comes from a player who has one
  luck: [2RD]
  p1: {play: [Vane]}
  p2: {}
  p3: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  steps:
    - p1: [activate Vane, ability Vane, yes]
  expect: {p1: {pool: [Vane 3IDi1]}, p3: {pool: [Foe 2RD]}}
