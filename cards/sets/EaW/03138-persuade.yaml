- name: the poorer
  p1: {play: [A = character], hand: [It = 03138], resources: 5}
  p2: {pool: [2RD], resources: 4, play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [side 1R]
  expect:
    p2: {pool: [1R]}

- name: not an equal
  p1: {play: [A = character], hand: [It = 03138], resources: 5}
  p2: {pool: [2RD], resources: 5, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2RD]}

- name: of two opponents only the poorer can be chosen
  p1: {hand: [It = 03138], resources: 2, pool: [1F]}
  p2: {resources: 3, pool: [A = 3RD]}
  p3: {resources: 1, pool: [B = 3MD]}
  steps:
    - p1: [play It, side 1R]
  expect: {p2: {pool: [A 3RD]}, p3: {pool: [B 1R]}}
