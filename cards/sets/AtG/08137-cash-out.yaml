- name: resource dice resolve
  p1: {pool: [1R, 2R, 1Sh], hand: [Cash Out]}
  steps:
    - p1: [play Cash Out, resolve 1R, resolve 2R]
  expect: {p1: {resources: 3}, next: p1 extra}

- name: a modifier can be added
  p1: {hand: [It = 08137], pool: [1R, +2R]}
  steps:
    - p1: [play It, resolve 1R, pick +2R]
  expect: {p1: {resources: 3}, next: p1 extra}
