- name: a die turns to a resource
  p1: {hand: [Reap = 12134], pool: [2RD]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Reap
  expect: {p1: {pool: [1R]}, next: p1 extra}

- name: a die on its only resource side stays, so another must turn, and an action follows
  p1:
    play: [A = character die 1MD 2RD 3ID 1Sh 1R -, B = character die 1MD 2RD 3ID 1Sh +2R -]
    pool: [A 1R, B 2RD]
    hand: [It = 12134]
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1R, B +2R]}, next: p1 extra}
