- name: they are paid for the die
  p1: {hand: [It = 02085], resources: 1, play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {resources: 1, pool: []}

- name: no die, no pay
  p1: {hand: [It = 02085], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {resources: 0}

- name: with three players, the one who loses the die is paid
  p1: {hand: [It = 02085], resources: 1}
  p2: {}
  p3: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {resources: 0}, p3: {resources: 1, pool: []}}
