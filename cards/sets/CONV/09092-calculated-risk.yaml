- name: a two pays
  p1: {hand: [It = 09092], resources: 0}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [2RD]
  steps:
    - p1: play It
  expect:
    p1: {resources: 1}

- name: a one does not
  p1: {hand: [It = 09092], resources: 0}
  p2: {pool: [3MD]}
  luck: [1MD]
  steps:
    - p1: play It
  expect:
    p1: {resources: 0}
