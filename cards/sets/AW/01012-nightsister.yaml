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
