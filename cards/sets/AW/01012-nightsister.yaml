- name: she rerolls anyone's die, even if it kills her
  p1: {play: [Nightsister (damage 6), A = character], pool: [2MD]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: use Nightsister
    - offers: [pick 2MD, pick 3RD]
    - p1: pick 3RD
  expect:
    Nightsister: defeated
    p2: {pool: [1R]}

- name: she is hurt even with no die to reroll
  p1: {play: [Nightsister]}
  steps:
    - p1: use Nightsister
  expect:
    Nightsister: damage 1

- name: a die that cannot be rerolled is no choice, and her shield blocks the damage
  p1: {play: [Nightsister (shields 1)], pool: [1R]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -, No Room For Failure], pool: [Foe 2RD]}
  luck: [1MD]
  steps:
    - p1: use Nightsister
  expect: {Nightsister: damage 0 shields 0, p1: {pool: [1MD]}, p2: {pool: [Foe 2RD]}}
