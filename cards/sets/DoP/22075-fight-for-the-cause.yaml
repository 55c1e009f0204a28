- name: a resource given buys a free damage side
  p1: {hand: [Fight For The Cause], resources: 1, play: [Boss = yellow character leader die 3ID2 1R 1R 1R 1R -], pool: [Boss 1R, red leader character 2R]}
  steps:
    - p1: [play Fight For The Cause, yes]
  expect:
    Pawn2: damage 3
    p1: {resources: 0}
    p2: {resources: 1}

- name: with none to give nothing happens
  p1: {hand: [Fight For The Cause], resources: 0, pool: [yellow leader character 2R]}
  steps:
    - p1: play Fight For The Cause
  expect:
    p2: {resources: 0}
    next: p2

- name: an indirect cost is waived too
  p1: {hand: [It = 22075], resources: 1, play: [A = yellow character leader die 3RDi1 1Dr 1F 1Sh 1R -], pool: [A 1R]}
  steps:
    - p1: [play It, yes, pick Pawn2]
  expect: {A: damage 0, Pawn2: damage 3, p2: {resources: 1}}
