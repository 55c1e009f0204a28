- name: your die follows theirs
  p1: {hand: [It = 09125], resources: 1, pool: [2MD]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play It, side 1R]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1R]}

- name: with no opposing die yours is not turned
  p1: {hand: [It = 09125], resources: 1, pool: [2RD]}
  steps:
    - p1: play It
  expect: {p1: {pool: [2RD]}, next: p2}

- name: a die with no side of that symbol is not offered
  p1: {hand: [It = 09125], resources: 1, pool: [X = 2Dr, Y = 2RD]}
  p2: {pool: [2Dr]}
  steps:
    - p1: [play It, side 1Sh, pick X 2Dr]
  expect: {p1: {pool: [X 1Sh, Y 2RD]}}
