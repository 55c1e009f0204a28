- name: its owner may resolve the new side
  luck: [1RD]
  p1: {hand: [Doubt], pool: [1Sh]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Doubt
    - p2: [yes, pick Pawn1]
  expect:
    Pawn1: damage 1
    p2: {pool: []}

- name: or give it up
  luck: [1R]
  p1: {hand: [Doubt]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Doubt
    - p2: no
  expect:
    p2: {pool: [], resources: 0}

- name: a blank is removed
  luck: ["-"]
  p1: {hand: [Doubt]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Doubt
  expect:
    p2: {pool: []}
    next: p2

- name: a die that cannot be paid for is removed
  p1: {hand: [Doubt]}
  p2: {play: [A = character die 3RD1 2RD 2ID 1Sh 1R -], pool: [A 2RD]}
  luck: [A 3RD1]
  steps:
    - p1: play Doubt
  expect: {p2: {pool: []}, Pawn1: damage 0}

- name: the reprint has a lone modifier removed
  p1: {hand: [It = 17019]}
  p2: {play: [B = character die +1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD]}
  luck: [+1RD]
  steps:
    - p1: play It
  expect: {p2: {pool: 0}, Pawn1: damage 0, next: p2}

- name: with the reprint, a die that cannot be resolved is removed
  p1: {hand: [It = 20019]}
  p2: {play: [A = character die +1MD +1MD +1MD +1MD +1MD +1MD], pool: [A +1MD]}
  steps:
    - p1: play It
  expect: {Pawn1: damage 0, p2: {pool: []}}

- name: the opponent aims the die and pays its cost
  p1: {play: [A = character], hand: ["02080"]}
  p2: {play: [B = character die 1MD 3RD1 1R - - -], pool: [B 1MD], resources: 1}
  luck: [3RD1]
  steps:
    - p1: play Doubt
    - p2: ["yes", pick A]
  expect: {A: damage 3, p2: {resources: 0, pool: []}}

- name: a special works for the die's controller
  p1: {play: [A = character], hand: ["02080"]}
  p2: {play: [B = character, Gun = 08147 (on B)], pool: [Gun 2RD]}
  luck: [Sp]
  steps:
    - p1: play Doubt
    - p2: ["yes", pick A]
  expect: {A: damage 3}
