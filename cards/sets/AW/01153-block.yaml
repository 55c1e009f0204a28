- name: removes every opposing melee die
  p1: {hand: [Block], resources: 2, pool: [1MD]}
  p2: {pool: [2MD, +1MD, 3MD1, 2RD]}
  steps:
    - p1: play Block
  expect:
    p1: {pool: [1MD]}
    p2: {pool: [2RD]}

- name: melee modifiers go too, from one opponent only
  p1: {hand: [It = 01153], resources: 2, pool: [1MD]}
  p2: {pool: [2MD, +1MD, 2RD]}
  p3: {pool: [3MD]}
  steps:
    - p1: [play It, pick p2]
  expect: {p1: {pool: 1}, p2: {pool: [2RD]}, p3: {pool: 1}}

- name: the reprint spares your own melee dice
  p1: {hand: [It = 20046], resources: 2, pool: [2MD]}
  p2: {pool: [1MD, 3MD1, 2ID]}
  steps:
    - p1: play It
  expect: {p1: {pool: 1}, p2: {pool: [2ID]}}

- name: a shield that could be melee stays
  p1: {hand: [It = 17046], resources: 2}
  p2: {play: [Luke = 07056], pool: [Luke 2Sh, 3MD1]}
  steps:
    - p1: play It
  expect: {p2: {pool: [Luke 2Sh]}}
