- name: two blanks go, from any pools
  p1: {hand: [Undermine], resources: 1, pool: [A = -]}
  p2: {pool: [B = -, red -, 1R]}
  steps:
    - p1: play Undermine
    - lacks: [pick 1R]
    - p1: [pick A -, pick B -]
  expect:
    p1: {pool: []}
    p2: {pool: 2}
    next: p2

- name: one blank may be left
  p1: {hand: [It = 07011], resources: 1, pool: [A = -]}
  p2: {pool: [B = -, 1R]}
  steps:
    - p1: [play It, pick B -]
  expect: {p1: {pool: 1}, p2: {pool: [1R]}}
