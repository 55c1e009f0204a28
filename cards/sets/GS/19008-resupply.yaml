- name: it exhausts to resolve one of your resource dice for one more
  p1: {play: [Resupply], pool: [1R, 2R, +1R, 1Sh]}
  p2: {pool: [3R]}
  steps:
    - p1: use Resupply
    - offers: [resolve 1R, resolve 2R]
    - p1: resolve 2R
  expect:
    Resupply: exhausted
    p1: {resources: 3, pool: [1R, +1R, 1Sh]}
    next: p2

- name: it must be ready
  p1: {play: [Resupply (exhausted)], pool: [1R]}
  steps:
    - lacks: [use Resupply]

- name: a lone modifier is not resolved
  p1: {play: [It = 19008], pool: [+1R]}
  p2: {pool: [1R]}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {resources: 0, pool: [+1R]}}
