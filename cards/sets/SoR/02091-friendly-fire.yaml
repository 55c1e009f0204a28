- name: their shot is turned on them
  p1: {hand: [It = 02091], resources: 2, play: [A = red character]}
  p2: {pool: [3RD, 2MD], play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p2: {pool: [2MD]}

- name: nothing without Red
  p1: {hand: [It = 02091], resources: 2, play: [A = character]}
  p2: {pool: [3RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3RD]}
