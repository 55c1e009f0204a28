- name: activating rerolls a die
  luck: [A 1MD]
  p1: {play: [X-34 Landspeeder]}
  p2: {pool: [A = 2R]}
  steps:
    - p1: [activate X-34 Landspeeder, yes]
  expect: {p2: {pool: [A 1MD]}}
