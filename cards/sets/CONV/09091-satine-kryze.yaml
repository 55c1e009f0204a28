- name: her own die can be rerolled
  p1: {play: [It = 09091]}
  p2: {pool: [1MD]}
  luck: ["-", 2ID]
  steps:
    - p1: [activate It, yes]
  expect:
    p1: {pool: [It 2ID]}
