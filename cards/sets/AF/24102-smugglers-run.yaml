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

- name: a pilot's die pays its cost, and a lone modifier is passed over
  luck: [1MD]
  p1: {hand: [It = 24102], pool: [Big = pilot character 3R1, scoundrel character +1R], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {resources: 3, pool: [Big 1MD, +1R]}, next: p1 extra}

- name: a die that may be resolved as a resource qualifies
  luck: [1MD]
  p1: {play: ["A = character pilot die 1MD 2RD 3ID 2Sh 1R -; ongoing: self.dice can resolve as resource if it showing shield"], hand: [It = 24102], pool: [A 2Sh]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: [A 1MD]}}
