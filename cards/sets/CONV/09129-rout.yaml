- name: five dice remove one
  p1: {hand: [It = 09129], resources: 1, pool: [1R, 2R, 3R, 4R, 1Sh]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: [play It, pick 2MD]
  expect:
    p2: {pool: [1MD]}
    next: p2

- name: removing one of your own six dice does not cost the second removal
  p1: {hand: [Rout], resources: 1, pool: [1R, 2R, 3R, 1Sh, 2Sh, 3Sh]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Rout, pick 1R, pick 2RD]
  expect: {p1: {pool: 5}, p2: {pool: []}}
