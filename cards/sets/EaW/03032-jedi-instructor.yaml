- name: matches her symbol
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 03032], pool: [A 1R]}
  p2: {play: [B = character]}
  luck: [It 1RD]
  steps:
    - p1: [activate It, yes]
  expect:
    p1: {pool: [A 2RD, It 1RD]}

- name: a blank is a symbol to match
  p1: {play: [It = 03032, A = character die 1MD 2RD 1Sh 1R 1F -], pool: [A 1R]}
  luck: [It -]
  steps:
    - p1: [activate It, yes]
  expect: {p1: {pool: [It -, A -]}}
