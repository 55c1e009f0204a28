- name: he removes a droid die and gains a resource
  p1: {play: [Wuher = 22114], pool: [Wuher Sp]}
  p2: {pool: [droid 2RD, 3MD]}
  steps:
    - p1: [resolve Wuher Sp, option 2, option 3]
  expect: {p1: {resources: 1}, p2: {pool: [3MD]}}

- name: he heals
  p1: {play: [Wuher = 22114, A = character (damage 2)], pool: [Wuher Sp]}
  steps:
    - p1: [resolve Wuher Sp, option 1, pick A, option 3]
  expect: {A: damage 1}

- name: he charms as he activates
  p1: {play: [Wuher = 22114]}
  steps:
    - p1: [activate Wuher, "yes", pick Pawn2]
  expect: {Pawn2: charm 1}

- name: one option cannot be taken twice
  p1: {play: [Pawn1 = character, Wuher], pool: [Wuher Sp]}
  steps:
    - p1: [resolve Wuher Sp, option 2]
    - lacks: [option 2]
