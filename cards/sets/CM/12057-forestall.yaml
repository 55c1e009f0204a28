- name: two of your dice become shields
  p1: {hand: [Forestall = 12057], resources: 1, pool: [2RD, 3MD, 2R]}
  p2: {pool: [2F]}
  steps:
    - p1: play Forestall
    - offers: [done, pick 2RD, pick 3MD, pick 2R]
    - p1: [pick 2RD, pick 3MD]
  expect: {p1: {pool: [1Sh, 1Sh, 2R]}}

- name: a shield can turn to another shield
  p1: {play: [A = character die 1Sh 2Sh 1R 1R 1R -], hand: [It = 12057], resources: 1, pool: [A 1Sh]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick A 1Sh]
  expect: {p1: {pool: [A 2Sh]}, p2: {pool: [2RD]}}
