- name: a cheap character's own dice roll in
  p1: {play: [A = character points 12/15 die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), B = character points 13/16 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12026], resources: 2}
  luck: [1R, 2RD]
  steps:
    - p1: [play It]
  expect: {A: ready, p1: {pool: [A 1R, A 2RD]}}
