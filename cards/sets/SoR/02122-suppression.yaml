- name: a red ranged die is traded for theirs
  p1: {hand: [It = 02122], resources: 0, pool: [red 1RD, blue 2RD, red 1MD]}
  p2: {pool: [3MD]}
  steps:
    - p1: play It
  expect:
    p1: {pool: 2}
    p2: {pool: []}

- name: nothing to trade
  p1: {hand: [It = 02122], resources: 0, pool: [blue 2RD]}
  p2: {pool: [3MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}
