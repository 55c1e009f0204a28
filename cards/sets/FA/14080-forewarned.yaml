- name: only dice below a detected cost can go
  p1: {hand: [It = 14080], resources: 0}
  p2: {hand: [A = event cost 3 (detected), B = event cost 1 (detected), C = event cost 5], pool: [1R, 2RD, 3RD]}
  steps:
    - p1: [play It]
    - offers: [pick 1R, pick 2RD]
    - p1: [pick 2RD]
  expect: {p2: {pool: [1R, 3RD]}}
- name: a blank is below a cost of one, and your own detected card does not count
  p1: {hand: [It = 14080, Own = event cost 5 (detected)]}
  p2: {hand: [A = event cost 1 (detected)], pool: ["-", 1R]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: [1R]}}
