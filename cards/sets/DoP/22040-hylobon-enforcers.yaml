- name: it rerolls a damage die, and its special removes any
  luck: [Sp, 1Sh]
  p1: {play: [Hylobon Enforcers]}
  p2: {pool: [3RD, 2R]}
  steps:
    - p1: [activate Hylobon Enforcers, yes]
    - p2: pass
    - p1: [resolve Hylobon Enforcers Sp, pick 2R]
  expect:
    p2: {pool: [1Sh]}

- name: your own damage and their other symbols are not rerolled
  p1: {play: [It = 22040]}
  p2: {pool: [2R]}
  luck: [It 2RD]
  steps:
    - p1: activate It
  expect: {p2: {pool: [2R]}, next: p2}
