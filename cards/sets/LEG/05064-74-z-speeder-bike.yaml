- name: its focus can first turn the character die
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, 74-Z Speeder Bike (on A)], pool: [74-Z Speeder Bike 1F, A 1R]}
  steps:
    - p1: use 74-Z Speeder Bike
    - offers: [resolve 74-Z Speeder Bike 1F, resolve A 1R]
    - p1: [resolve 74-Z Speeder Bike 1F, pick A 1R, side 2ID]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: only one character die joins it
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R - (elite), Gun = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A), 74-Z Speeder Bike (on A)], pool: [74-Z Speeder Bike 1R, A 1R, A 2ID, Gun 1MD]}
  steps:
    - p1: use 74-Z Speeder Bike
    - offers: [pick A 1R, pick A 2ID]
    - p1: [pick A 2ID, resolve 74-Z Speeder Bike 1R]
  expect:
    Pawn2: damage 2
    p1: {resources: 1, pool: [A 1R, Gun 1MD]}

- name: with nothing to resolve it is a pass
  passes: 1
  p1: {play: [A = character, 74-Z Speeder Bike (on A)], pool: [74-Z Speeder Bike -]}
  steps:
    - p1: use 74-Z Speeder Bike
  expect:
    round: 2

- name: an elite bike resolves only one of its dice
  p1: {play: [A = character, 74-Z Speeder Bike (elite on A)], pool: [74-Z Speeder Bike 1R, 74-Z Speeder Bike 1Sh]}
  steps:
    - p1: [use 74-Z Speeder Bike, pick 74-Z Speeder Bike 1R]
  expect:
    p1: {resources: 1, pool: [74-Z Speeder Bike 1Sh]}

- name: naming a blank is no way out of resolving the other character die
  source: Part 7, Abilities
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R - (elite), Bike = 05064 (on A)], pool: [Bike 1R, A -, A 2ID]}
  steps:
    - p1: [use Bike, pick A -]
  expect:
    Pawn2: damage 2
    p1: {resources: 1, pool: [A -]}

- name: both dice are resolved from another pool too
  source: part 8, Resolving opponent's die
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Bike = 05064 (on A)]}
  p2: {pool: [Bike 1R, A 2ID]}
  steps:
    - p1: [use Bike, resolve Bike 1R]
  expect: {Pawn2: damage 2, p1: {resources: 1}, p2: {pool: 0}}

- name: the character's modifier cannot join a bike die of another symbol
  p1: {play: [A = character die 1MD +2RD 2ID 1Sh 1R -, Bike = 05064 (on A)], pool: [Bike 1R, A +2RD]}
  steps:
    - p1: use Bike
  expect: {p1: {resources: 1, pool: [A +2RD]}}

- name: the character's modifier joins a bike die of its symbol
  p1: {play: [A = character die 1MD +2R 2ID 1Sh 1R -, Bike = 05064 (on A)], pool: [Bike 1R, A +2R]}
  steps:
    - p1: use Bike
  expect: {p1: {resources: 3, pool: []}}
