- name: a droid or mod die gains one
  p1: {hand: [Efficiency = 23111], pool: [droid 1R, mod 2R, 3R]}
  steps:
    - p1: play Efficiency
    - offers: [resolve 1R, resolve 2R]
    - p1: resolve 2R
  expect: {p1: {resources: 3}}
