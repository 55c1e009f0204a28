- name: theirs loses one and yours gains one
  p1: {play: [A = blue character, Meditation = 23091 (on A)], pool: [Meditation Sp, 2R]}
  p2: {pool: [3R]}
  steps:
    - p1: resolve Meditation Sp
  expect: {p1: {resources: 3}, p2: {resources: 2}}

- name: only a Blue character takes it
  p1: {play: [A = blue character, B = red character], hand: [Meditation = 23091], resources: 3}
  steps:
    - p1: play Meditation
  expect: {Meditation: on A}

- name: the opponent aims their die and pays its cost
  p1: {play: [A = blue character, It = 23091 (on A)], pool: [It Sp, 1R]}
  p2: {pool: [3RD1], resources: 1}
  steps:
    - p1: resolve It Sp
    - p2: pick A
  expect: {A: damage 2, p1: {resources: 2}, p2: {resources: 0, pool: []}}

- name: with no opposing die to choose it does nothing
  source: Rules Reference, part 8, Choose - target
  p1: {play: [A = blue character, It = 23091 (on A)], pool: [It Sp, 1R]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 0, pool: [1R]}, next: p2}

- name: choosing a die that cannot be resolved still lets yours resolve
  p1: {play: [A = blue character, It = 23091 (on A)], pool: [It Sp, 1R]}
  p2: {}
  p3: {pool: ["-"]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 2}, p3: {pool: 1}}
