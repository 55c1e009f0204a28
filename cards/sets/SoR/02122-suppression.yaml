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

- name: a red modifier will do, and is lost even with nothing to take
  p1: {hand: [Suppression], pool: [red +2RD, blue 2RD]}
  steps:
    - p1: play Suppression
  expect: {p1: {pool: [2RD]}}
