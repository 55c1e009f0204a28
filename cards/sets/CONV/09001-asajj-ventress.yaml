- name: a downgraded victim loses a die
  p1: {play: [It = 09001, D = downgrade (on F)], hand: [X = event], pool: [It 2MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R, 2RD]}
  steps:
    - p1: [resolve It 2MD, pick F, yes]
  expect:
    p2: {pool: [2RD]}
    p1: {hand: []}

- name: no downgrade, no offer
  p1: {play: [It = 09001], hand: [X = event], pool: [It 2MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  steps:
    - p1: [resolve It 2MD, pick F]
  expect:
    next: p2
