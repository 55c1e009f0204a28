- name: any dice of one symbol go
  p1: {pool: [1RD], hand: [In The Crosshairs], resources: 9}
  p2: {pool: [2RD, +3RD, 2MD]}
  steps:
    - p1: [play In The Crosshairs, name ranged]
    - offers: [pick 1RD, pick 2RD, pick +3RD, done]
    - p1: [pick 2RD, pick +3RD]
  expect:
    p2: {pool: [2MD]}
    next: p1 extra

- name: blanks can be named, in any pool
  p1: {hand: [It = 07133], pool: ["red -"], resources: 3}
  p2: {pool: [Dud = -, 2RD]}
  steps:
    - p1: [play It, name blank, pick -, pick Dud -]
  expect: {p1: {pool: 0}, p2: {pool: [2RD]}, next: p1 extra}
