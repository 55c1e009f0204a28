- name: one per ranged die
  p1: {pool: [2RD], play: [A = character], hand: [It = 03118], resources: 5}
  p2: {pool: [2MD, 3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 3MD]
  expect:
    p2: {pool: [2MD, 1R]}

- name: a modifier counts, and the opponent's ranged dice do not
  p1: {hand: [It = 03118], pool: [+1RD, 2MD]}
  p2: {pool: [2RD, 3RD]}
  luck: [1R]
  steps:
    - p1: play It
    - offers: [pick 2RD, pick 3RD, done]
    - p1: pick 3RD
  expect: {p2: {pool: [2RD, 1R]}, next: p2}
