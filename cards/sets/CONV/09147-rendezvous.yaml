- name: a costly yellow die is cheaper
  p1: {hand: [It = 09147], resources: 0, pool: [yellow 3ID1, yellow 1ID, red 2ID1]}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 3
    next: p1 extra

- name: a cost in indirect damage is lowered too
  p1: {hand: [Rendezvous], play: [A = yellow character die 3Ri1 2RD 3MD 1Sh 1R -], pool: [A 3Ri1]}
  steps:
    - p1: play Rendezvous
  expect: {A: damage 0, p1: {resources: 3}, next: p1 extra}
