- name: an indirect die pays
  p1: {pool: [1ID], hand: [Fight Fire With Fire]}
  p2: {pool: [2R]}
  steps:
    - p1: [play Fight Fire With Fire]
  expect: {p1: {pool: 0}, p2: {pool: 0}}

- name: a ranged die cannot
  p1: {pool: [1RD], hand: [Fight Fire With Fire]}
  p2: {pool: [2R]}
  steps:
    - p1: [play Fight Fire With Fire]
  expect: {p2: {pool: 1}}

- name: a modifier pays, and the second die may be your own
  p1: {hand: [It = 08139], pool: [+1ID, 2R]}
  p2: {pool: [3ID]}
  steps:
    - p1: play It
    - offers: [pick 2R, pick 3ID]
    - p1: pick 2R
  expect: {p1: {pool: 0}, p2: {pool: 1}}
