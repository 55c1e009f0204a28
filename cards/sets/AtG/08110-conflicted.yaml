- name: damage deals two
  luck: [A 1MD]
  p1: {pool: [A = blue character 2R], hand: [Conflicted], resources: 1}
  steps:
    - p1: [play Conflicted, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: anything else shields
  luck: [A 1R]
  p1: {pool: [A = blue character 2R], hand: [Conflicted], resources: 1}
  steps:
    - p1: [play Conflicted, pick Pawn1]
  expect: {Pawn1: shields 2}

- name: with no die to reroll, nothing follows
  p1: {hand: [Conflicted], resources: 1, pool: [blue upgrade 1R]}
  steps:
    - p1: play Conflicted
  expect: {Pawn1: shields 0, Pawn2: shields 0}
