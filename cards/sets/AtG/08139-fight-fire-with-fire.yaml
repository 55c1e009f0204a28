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
