- name: a Jedi lets her modifier resolve alone
  p1: {play: [It = 09054, J = character jedi], pool: [It +2MD, 1R]}
  steps:
    - p1: [activate J, yes, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: others do not
  p1: {play: [It = 09054, J = character], pool: [It +2MD]}
  steps:
    - p1: activate J
  expect:
    next: p2

- name: her die in an opponent's pool is resolved as if it were in yours
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [It = 09054, J = jedi character]}
  p2: {play: [Chip = 18020 (resources 1 on It)]}
  luck: [It 1MD, It 1R]
  steps:
    - p1: activate It
    - p2: use Chip
    - p1: [activate J, "yes"]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: an upgrade's modifier resolves alone too
  p1: {play: [Snips = 09054, Master = character jedi, Gun = upgrade die +3RD 1R - - - - (on Snips)], pool: [Gun +3RD]}
  steps:
    - p1: [activate Master, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: []}}
