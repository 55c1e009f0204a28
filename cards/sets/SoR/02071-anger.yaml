- name: you aim an opponent's damage die and pay its cost
  p1: {hand: [Anger], pool: ["-", "-", 1RD], resources: 1}
  p2: {pool: [3MD1, 2ID, +1RD, 2R]}
  steps:
    - p1: play Anger
    - offers: [resolve 3MD1, resolve 2ID]
    - p1: [resolve 3MD1, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0}
    p2: {pool: 3}

- name: one blank of your own is too few
  p1: {hand: [Anger], pool: ["-"]}
  p2: {pool: ["-", 2RD]}
  steps:
    - lacks: [play Anger]

- name: indirect damage can be taken, but not a lone modifier
  p1: {hand: [Anger], pool: ["-", "-"]}
  p2: {pool: [2ID, +2MD, 1RD]}
  steps:
    - p1: play Anger
    - offers: [resolve 2ID, resolve 1RD]
    - p1: resolve 2ID
  expect: {Pawn2: damage 2, p2: {pool: [+2MD, 1RD]}}
