- name: a cheap character's own dice roll in
  p1: {play: [A = character points 12/15 die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), B = character points 13/16 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12026], resources: 2}
  luck: [1R, 2RD]
  steps:
    - p1: [play It]
  expect: {A: ready, p1: {pool: [A 1R, A 2RD]}}

- name: a die that is already in the pool stays as it is
  p1: {play: [A = character points 8/12 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12026], pool: [A 3RD], resources: 2}
  luck: [1Sh]
  steps:
    - p1: play It
  expect: {p1: {pool: [A 3RD, A 1Sh]}}

- name: a support that is spotted as a character has no character dice
  p1: {play: [A = character points 20, Grogu = 24077], hand: [It = 12026], resources: 2}
  steps:
    - p1: play It
  expect: {p1: {pool: 0}}
