- name: a character die gives shields
  p1: {hand: [Circle of Shelter], resources: 0, pool: [character 2RD, character +1RD, upgrade 3RD]}
  steps:
    - p1: [play Circle of Shelter, pick Pawn1]
  expect: {Pawn1: shields 2, p1: {pool: [+1RD, 3RD]}}

- name: with Soresu Mastery it stays
  p1: {hand: [Circle of Shelter], resources: 0, play: [A = character die 1RD 2MD 1F 1Sh 1R -, Soresu Mastery = upgrade (on A)], pool: [A 2MD]}
  steps:
    - p1: [play Circle of Shelter, pick A]
  expect: {A: shields 2, p1: {pool: [A 2MD]}}

- name: a die whose shields may be melee can deal damage
  source: Rules Reference, FAQ on Circle of Shelter
  p1: {hand: [Circle of Shelter], resources: 0, play: ["A = character die 1RD 2MD 1F 1Sh 1R -; ongoing: self.dice showing shield can resolve as melee"], pool: [A 1R]}
  steps:
    - p1: [play Circle of Shelter, resolve A 1R as melee, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: Soresu Mastery on another character does not keep the die
  p1: {hand: [Circle of Shelter], play: [A = character die 1MD 2RD 2ID 1Sh 1R -, B = character, Soresu Mastery = upgrade (on B)], pool: [A 2RD]}
  steps:
    - p1: [play Circle of Shelter, pick B]
  expect: {B: shields 2, p1: {pool: []}}

- name: a die whose cost is waived needs no resources
  p1: {hand: [Circle of Shelter], play: ["A = character die 3RD1 2MD 1F 1Sh 1R -; ongoing: self.dice get -1 die-cost"], pool: [A 3RD1]}
  steps:
    - p1: [play Circle of Shelter, pick A]
  expect: {A: shields 3}

- name: a die that a discount makes affordable will do
  p1:
    play: [A = character die 3MD1 1MD 1RD 1Sh 1R -, "HQ = support; before you.pool is resolved: discount by 1"]
    pool: [A 3MD1]
    hand: [09107]
  steps:
    - p1: [play Circle of Shelter, pick A]
  expect: {A: shields 3}
