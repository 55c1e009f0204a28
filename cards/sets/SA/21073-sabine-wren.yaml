- name: two disrupt dice become indirect damage
  p1: {play: [Sabine Wren], pool: [Sabine Wren 2Dr, 1Dr, 3Dr, 1R]}
  steps:
    - p1: [use Sabine Wren, resolve Sabine Wren 2Dr as indirect, resolve 1Dr as indirect]
  expect: {Pawn2: damage 3, p1: {pool: [3Dr, 1R]}}

- name: a disrupt modifier can be the second
  p1: {play: [Sabine Wren], pool: [Sabine Wren 2Dr, +1Dr]}
  steps:
    - p1: [use Sabine Wren, resolve Sabine Wren 2Dr as indirect, pick +1Dr]
  expect: {Pawn2: damage 3}

- name: the special hits everyone and rerolls
  p1: {play: [Sabine Wren], pool: [Sabine Wren Sp]}
  p2: {play: [Foe = red character, Monk = blue character]}
  luck: [Sabine Wren 1R]
  steps:
    - p1: resolve Sabine Wren Sp
  expect: {Foe: damage 1, Monk: damage 1, p1: {pool: [Sabine Wren 1R]}}

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [Sabine Wren, "Curse = support; ongoing: dice cannot be rerolled"], pool: [Sabine Wren Sp]}
  steps:
    - p1: resolve Sabine Wren Sp
  expect: {Pawn2: damage 1, p1: {pool: []}}

- name: a disrupt die's cost is still paid, and no resources are lost
  p1: {play: [Wren = 21073], pool: [3Dr1], resources: 1}
  p2: {resources: 2}
  steps:
    - p1: [use Wren, resolve 3Dr1 as indirect]
  expect: {Pawn2: damage 3, p1: {resources: 0}, p2: {resources: 2}}
