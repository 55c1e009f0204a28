- name: he guards and fires
  p1: {play: [Cobb Vanth, Gun = upgrade die 1MD 2RD 1Sh 1R 3ID - (on Cobb Vanth)], pool: [3RD]}
  p2: {pool: [1MD]}
  luck: [Cobb Vanth 1R, Gun 2RD]
  steps:
    - p1: [activate Cobb Vanth, ability Cobb Vanth Guardian, pick 1MD, "yes", pick Pawn2]
  expect: {Cobb Vanth: damage 1, Pawn2: damage 2}

- name: a die of his upgrade is resolved from an opponent's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [It = 21071, Gun = upgrade die 3RD 1R 1R 1R 1R 1R (on It)]}
  p2: {pool: [Gun 3RD]}
  luck: [It 1R]
  steps:
    - p1: [activate It, ability It Guardian, done, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: []}}

- name: he does not fire when an opponent activates him
  p1: {play: ["Bait = support; action: activate one of opponent.characters"]}
  p2: {play: [Cobb = 21071]}
  luck: [Cobb 2RD]
  steps:
    - p1: use Bait
  expect: {p2: {pool: [Cobb 2RD]}, next: p2}
