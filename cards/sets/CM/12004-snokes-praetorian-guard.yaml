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
