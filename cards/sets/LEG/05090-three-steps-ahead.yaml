- name: three more actions follow
  p1: {pool: [1R, 1ID, 1Dr, 1Dc], hand: [Three Steps Ahead], resources: 3}
  p2: {resources: 1}
  steps:
    - p1: [play Three Steps Ahead, resolve 1R, resolve 1ID, resolve 1Dr]
  expect:
    next: p2

- name: claiming forfeits the remaining actions
  p1: {hand: [It = 05090], resources: 3, pool: [1R]}
  steps:
    - p1: [play It, claim]
  expect: {next: p2}
