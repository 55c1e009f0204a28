- name: turns up to the cost
  p1: {play: [A = blue character, C = blue character], hand: [It = 03133], resources: 5}
  p2: {hand: [E = event cost 1], pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD, side 1R]
  expect:
    p2: {pool: [1R, 3MD]}

- name: one Blue is too few
  p1: {play: [A = blue character], hand: [It = 03133], resources: 5}
  p2: {hand: [E = event cost 1], pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {sees: 0}

- name: an opposing die can be turned
  p1: {play: [A = blue character, B = blue character], hand: [Something Familiar], resources: 1}
  p2: {hand: [C = event cost 1], pool: [2RD]}
  steps:
    - p1: [play Something Familiar, pick 2RD, side 1R]
  expect: {p2: {pool: [1R]}}
