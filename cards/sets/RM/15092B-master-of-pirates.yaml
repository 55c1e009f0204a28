- name: the power action takes a resource
  p1: {play: [A = character, Title = 15092B (on A)]}
  p2: {resources: 2}
  steps:
    - p1: use Title
  expect: {p1: {resources: 1}, p2: {resources: 1}}

- name: a resource given resolves an opposing die and gains an action
  p1: {play: [A = character, Title = 15092B (on A)], pool: [Title Sp], resources: 1}
  p2: {pool: [3ID]}
  steps:
    - p1: resolve Title Sp
  expect: {Pawn2: damage 3, p2: {resources: 1, pool: []}, next: p1 extra}

- name: with nothing to give it does nothing
  p1: {play: [A = character, Title = 15092B (on A)], pool: [Title Sp]}
  p2: {pool: [3ID]}
  steps:
    - p1: resolve Title Sp
  expect: {p2: {pool: [3ID]}, next: p2}

- name: with three players, the resource comes from an opponent who has one
  p1: {play: [It = 15092B (on Pawn1)]}
  p2: {}
  p3: {resources: 2}
  steps:
    - p1: use It
  expect: {p1: {resources: 1}, p3: {resources: 1}}

- name: an opposing die is resolved at your cost and for your gain
  p1: {play: [A = character, It = 15092B (on A)], pool: [It Sp], resources: 2}
  p2: {pool: [3R1, +2R]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 3}, p2: {resources: 1, pool: [+2R]}, next: p1 extra}
