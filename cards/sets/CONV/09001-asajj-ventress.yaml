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

- name: damage that shields block gives no offer
  p1: {play: [It = 09001, D = downgrade (on V)], pool: [It 2MD], hand: [Filler]}
  p2: {play: [V = character die 1RD 1MD 1R 1Sh 1F - (shields 2)], pool: [V 1RD]}
  steps:
    - p1: [resolve It 2MD, pick V]
  expect: {p2: {pool: [V 1RD]}, next: p2}

- name: a downgraded victim's upgrade die can go
  p1: {play: [It = 09001, D = downgrade (on V)], pool: [It 2MD, +1MD], hand: [Filler]}
  p2: {play: [V = character, U = upgrade die 1RD 1MD 1R 1Sh 1F - (on V)], pool: [U 1RD]}
  steps:
    - p1: [resolve It 2MD, pick +1MD, pick V, "yes"]
  expect: {V: damage 3, p2: {pool: []}}
