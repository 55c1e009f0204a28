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
