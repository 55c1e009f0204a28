- name: the opposing die rolls lower
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID, upgrade 2RD]}
  luck: [Pig 1Dr, Foe -]
  steps:
    - p1: use Pig
  expect: {Foe: damage 2, Pig: damage 0, p1: {pool: 1, resources: 0}}

- name: on a tie he may take the blow for a resource
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  luck: [Pig 1Dr, Foe 1R]
  steps:
    - p1: [use Pig, pick Pig]
  expect: {Pig: damage 2, p1: {pool: 0, resources: 1}}

- name: one die alone hurts nobody
  p1: {play: [Pig = 16026], pool: [Pig 1MD]}
  steps:
    - p1: use Pig
  expect: {Pig: damage 0}
