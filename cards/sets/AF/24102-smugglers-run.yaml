- name: the die pays out and is rerolled
  luck: [1MD]
  p1: {hand: [Smuggler's Run], pool: [character scoundrel 2R, support vehicle 3R, character pilot 4R, 5R, character pilot 2Sh]}
  steps:
    - p1: play Smuggler's Run
    - offers: [resolve 2R, resolve 3R, resolve 4R]
    - p1: resolve 3R
  expect: {p1: {resources: 3, pool: [2R, 1MD, 4R, 5R, 2Sh]}, next: p1 extra}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [Plot = 21010], hand: [It = 24102], pool: [character scoundrel 2R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: []}}
