- name: a die turns to a value of one
  p1: {play: [It = 12021]}
  luck: [2F]
  steps:
    - p1: [activate It, "yes"]
    - offers: [side 1Dc, side 1R]
    - p1: [side 1R]
  expect: {p1: {pool: [It 1R]}}

- name: a die that shows one must go to another side, which may be a modifier
  p1: {play: [It = 12021, Gun = upgrade die 1RD +1MD 3MD 2Sh 2R - (on It)]}
  p2: {pool: [2RD]}
  luck: [It 2F, Gun 1RD]
  steps:
    - p1: [activate It, "yes", pick Gun 1RD]
  expect: {p1: {pool: [It 2F, Gun +1MD]}}
