- name: a die turns to a value of one
  p1: {play: [It = 12021]}
  luck: [2F]
  steps:
    - p1: [activate It, "yes"]
    - offers: [side 1Dc, side 1R]
    - p1: [side 1R]
  expect: {p1: {pool: [It 1R]}}
