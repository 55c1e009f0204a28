- name: one die is worth one more
  p1: {hand: [Natural Talent], resources: 1, pool: [2R, 1MD, +1R, "-"]}
  p2: {pool: [3R]}
  steps:
    - p1: play Natural Talent
    - offers: [resolve 2R, resolve 1MD]
    - p1: resolve 2R
  expect:
    p1: {resources: 3, pool: [1MD, +1R, "-"]}

- name: neither a modifier nor a side that cannot be paid for is resolved
  p1: {hand: [It = 01108], resources: 1, pool: [+2R, 3RD1, 1R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 2, pool: [+2R, 3RD1]}, next: p2}
