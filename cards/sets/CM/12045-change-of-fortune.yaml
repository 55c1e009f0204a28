- name: only rerolled dice that hit the symbol go
  p1: {hand: [It = 12045], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)], pool: [Foe 1RD, Foe 2RD, 2R]}
  luck: [1R, 3RD]
  steps:
    - p1: [play It, name resource, pick Foe 1RD, pick Foe 2RD, done]
  expect: {p2: {pool: [Foe 3RD, 2R]}}
