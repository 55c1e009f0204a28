- name: a penniless foe cheapens it, and three left earn one
  p1: {hand: [Monopolize = 12133], resources: 4}
  p2: {pool: [2RD]}
  steps:
    - p1: play Monopolize
  expect: {p1: {resources: 4}, p2: {pool: 0}}

- name: otherwise it costs two
  p1: {hand: [Monopolize = 12133], resources: 4}
  p2: {pool: [2RD], resources: 1}
  steps:
    - p1: play Monopolize
  expect: {p1: {resources: 2}}

- name: played from another's hand, it counts the opponents of whoever plays it
  p1: {play: [A = character, Plan = 14062], resources: 1}
  p2: {hand: [It = 12133 (detected)], pool: [2RD]}
  steps:
    - p1: use Plan
  expect: {p1: {resources: 0}, p2: {hand: 0, pool: []}}

- name: no die removed, no resource
  p1: {hand: [It = 12133], resources: 5}
  p2: {}
  p3: {}
  steps:
    - p1: play It
  expect: {p1: {resources: 5}}
