- name: two dice are rerolled, their owner must resolve one, and the other is removed
  p1: {hand: [I Have Been Expecting You], resources: 1, pool: [1F]}
  p2: {pool: [A = 3RD, B = 2RD, C = 2R]}
  luck: [A 1R, B 1MD]
  steps:
    - p1: [play I Have Been Expecting You, pick A 3RD, pick B 2RD]
    - offers: [resolve A 1R, resolve B 1MD]
    - p2: resolve A 1R
  expect:
    p2: {pool: [C 2R], resources: 1}
    next: p2

- name: if neither can be resolved both are removed
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {pool: [A = 3RD1, B = 2RD]}
  luck: [A 3RD1, B -]
  steps:
    - p1: play I Have Been Expecting You
  expect:
    p2: {pool: []}
    Pawn1: damage 0

- name: a lone die is rerolled and removed, unresolved
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {pool: [A = 3RD]}
  luck: [A 1R]
  steps:
    - p1: play I Have Been Expecting You
  expect:
    p2: {pool: [], resources: 0}

- name: a modifier cannot join the one die that is resolved
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {play: [Gun = support die 1RD 2RD +2R 1Sh 1R -], pool: [A = 3RD, Gun 1RD]}
  luck: [A 1R, Gun +2R]
  steps:
    - p1: play I Have Been Expecting You
  expect:
    p2: {pool: [], resources: 1}
    next: p2

- name: among three players the chosen opponent resolves
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {pool: [C = 2R]}
  p3: {pool: [A = 3RD, B = 2RD]}
  luck: [A 1R, B 1MD]
  steps:
    - p1: [play I Have Been Expecting You, pick p3]
    - p3: resolve A 1R
  expect:
    p2: {pool: [C 2R]}
    p3: {pool: [], resources: 1}

- name: a die resolved through the other's special is not removed
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {play: [Droid = 16076, Witch = blue character witch, Water = 18015 (on Witch)], pool: [Droid 1F, Water 1F]}
  luck: [Droid Sp, Water Sp, Water 1R]
  steps:
    - p1: play I Have Been Expecting You
    - p2: [resolve Droid Sp, resolve Water Sp, pick Witch]
  expect: {p2: {pool: [Water 1R]}}

- name: a die that cannot be rerolled is no choice, so nothing follows one reroll
  luck: [1R]
  p1: {hand: [I Have Been Expecting You], resources: 1}
  p2: {play: [Foe = character die 1MD 1MD 1MD 1MD 1MD 1MD, "21010"], pool: [Foe 1MD, 2RD]}
  steps:
    - p1: play I Have Been Expecting You
  expect: {p2: {pool: [Foe 1MD], resources: 0}, next: p2}
