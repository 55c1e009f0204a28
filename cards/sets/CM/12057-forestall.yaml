- name: two of your dice become shields
  p1: {hand: [Forestall = 12057], resources: 1, pool: [2RD, 3MD, 2R]}
  p2: {pool: [2F]}
  steps:
    - p1: play Forestall
    - offers: [done, pick 2RD, pick 3MD, pick 2R]
    - p1: [pick 2RD, pick 3MD]
  expect: {p1: {pool: [1Sh, 1Sh, 2R]}}
