- name: another die of the new value goes
  luck: [1R]
  p1: {hand: [Side = 12112], resources: 1}
  p2: {pool: [2RD, 2MD, 1F]}
  steps:
    - p1: [play Side, pick 2RD, "yes"]
  expect: {p2: {pool: [1R, 2MD]}}
