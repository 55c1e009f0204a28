- name: five rerolls at most
  p1: {hand: [It = 11145], resources: 1, pool: [2RD], play: [A = character]}
  p2: {play: [B = character]}
  luck: [1MD, 1Sh, 1MD, 1Sh, 1R]
  steps:
    - p1: [play It, "yes", "yes", "yes", "yes", "yes"]
  expect:
    p1: {pool: [1R]}
    next: p2

- name: stopping early
  p1: {hand: [It = 11145], resources: 1, pool: [2RD], play: [A = character]}
  p2: {play: [B = character]}
  luck: [1Sh]
  steps:
    - p1: [play It, "yes", "no"]
  expect:
    p1: {pool: [1Sh]}
    next: p2

- name: an opposing die can be rerolled, and it stays the same die
  p1: {hand: [It = 11145], resources: 1, pool: [1Sh]}
  p2: {pool: [3RD]}
  luck: [1R, "-"]
  steps:
    - p1: [play It, pick 3RD, "yes", "yes", "no"]
  expect: {p1: {pool: [1Sh]}, p2: {pool: ["-"]}}
