- name: a ranged roll resolves two dice, one for two more
  p1: {pool: [A = 2F, B = 3RD], hand: [Light 'Em Up], resources: 1}
  p2: {play: [C = character, D = character]}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, yes, pick B 3RD, resolve A 1RD, pick C, pick D]
  expect:
    C: damage 1
    D: damage 5

- name: a modifier can be the second die
  p1: {pool: [A = 2F, B = +3RD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, yes, pick A 1RD, pick Pawn2]
  expect:
    Pawn2: damage 6

- name: the increase can go on the modifier
  p1: {pool: [A = 2F, B = +3RD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, yes, pick B +3RD, pick Pawn2]
  expect:
    Pawn2: damage 6

- name: the resolution can be declined
  p1: {pool: [A = 2F, B = 3RD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, no]
  expect:
    p1: {pool: 2}
    next: p2

- name: it may resolve alone
  p1: {pool: [A = 2F], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, yes, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: another symbol resolves nothing
  p1: {pool: [A = 2F, B = 3RD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1MD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F]
  expect:
    p1: {pool: 2}
    next: p2

- name: a rolled modifier resolves with a plain die
  p1: {play: [Gun = support die +2RD 1F 1F 1F 1F 1F], pool: [Gun 1F, B = 3RD], hand: [Light 'Em Up], resources: 1}
  luck: [Gun +2RD]
  steps:
    - p1: [play Light 'Em Up, pick Gun 1F, yes, pick B 3RD, pick Pawn2]
  expect: {Pawn2: damage 7}

- name: the other die resolves even if the rolled side cannot be paid for
  source: Part 7, Abilities
  p1: {play: [Gun = support die 3RD1 1F 1F 1F 1F 1F], pool: [Gun 1F, B = 3RD], hand: [Light 'Em Up], resources: 1}
  luck: [Gun 3RD1]
  steps:
    - p1: [play Light 'Em Up, pick Gun 1F, yes, pick B 3RD, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: [Gun 3RD1]}}

- name: an increase that goes unused is not kept for a later effect
  p1:
    play: [Ace = character die 3RD1 1F 1F 1F 1F 1F, "Tank = support; after any die is resolved by you if symbol in ranged and amount == 1: gain 1 resource", "Wall = support; after you gain resources: resolve one of you.pool"]
    pool: [Ace 1F, B = 1RD]
    hand: [Light 'Em Up]
    resources: 1
  luck: [Ace 3RD1]
  steps:
    - p1: [play Light 'Em Up, pick Ace 1F, yes, pick Ace 3RD1, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: the second die may be one that can be resolved as ranged
  source: FAQ, Ataru Strike and Luke Skywalker
  p1: {play: [Zeb = 05050], pool: [A = 2F, Zeb 2MD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, yes, pick Zeb 2MD, resolve A 1RD, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 5, p1: {pool: []}}

- name: a second die that cannot be paid for is no way out of resolving another
  source: Part 7, Abilities
  p1: {pool: [A = 2F, B = 3RD1, C = 2RD, D = 3RD], hand: [Light 'Em Up], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play Light 'Em Up, pick A 2F, yes]
    - offers: [pick C 2RD, pick D 3RD]

- name: a die that cannot be rerolled has not just rolled
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Plot = 21010], pool: [A 2RD], hand: [It = 05111], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {pool: [A 2RD]}, next: p2}

- name: the second die may be one that is free as a modifier
  p1: {play: [C = character, Gun = 14059 (on C)], pool: [A = 2F, Gun 3RD1], hand: [It = 05111], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play It, pick A 2F, "yes", pick A 1RD, pick Pawn2]
  expect: {Pawn2: damage 6, p1: {pool: []}}

- name: a modifier that cannot be paid for is no way out either
  source: Part 7, Abilities
  p1: {play: [Pilot = 02004], pool: [A = 2F, Pilot +3RD1, C = 2RD, D = 3RD], hand: [It = 05111], resources: 1}
  luck: [A 1RD]
  steps:
    - p1: [play It, pick A 2F, "yes"]
    - offers: [pick C 2RD, pick D 3RD]
