- name: another die of the new value goes
  luck: [1R]
  p1: {hand: [Side = 12112], resources: 1}
  p2: {pool: [2RD, 2MD, 1F]}
  steps:
    - p1: [play Side, pick 2RD, "yes"]
  expect: {p2: {pool: [1R, 2MD]}}

- name: a rolled blank matches a special
  p1: {hand: [It = 12112], resources: 1, pool: [2MD]}
  p2: {pool: [Sp, 2RD]}
  luck: ["-"]
  steps:
    - p1: [play It, pick 2MD, "yes"]
  expect: {p2: {pool: [2RD]}, p1: {pool: ["-"]}}
