- name: its damage die trades for a small one
  p1: {play: [It = 12004]}
  p2: {pool: [2RD, 3RD, 1R]}
  luck: [1MD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: []}, p2: {pool: [3RD, 1R]}}

- name: a shield cannot trade
  p1: {play: [It = 12004]}
  p2: {pool: [2RD]}
  luck: [1Sh]
  steps:
    - p1: [activate It]
  expect: {next: p2}

- name: a side with a cost trades for free, and a small modifier can be taken
  p1: {play: [It = 12004, Axe = upgrade die 1MD 2MD 3MD 1Sh 1R - (on It)]}
  p2: {pool: [+2RD, 3RD, 1R]}
  luck: [It 2MD1, Axe 3MD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: [Axe 3MD]}, p2: {pool: [3RD, 1R]}}
