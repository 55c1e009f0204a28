- name: abilities add health and take no room
  p1: {play: [It = 09002, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on It), X = upgrade (on It), Y = upgrade (on It)], hand: [Z = upgrade ability cost 0 die 1MD 2RD 3ID 1Sh 1R -], replaced: true}
  luck: [2RD]
  steps:
    - p1: play Z
    - p2: pass
    - p1: use It
  expect:
    It: health 11
    p1: {discard: [], pool: [Z 2RD]}

- name: the power action rolls only an idle die of an ability on him
  p1: {play: [It = 09002, Pal = character, A = upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on It), B = upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on It), W = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on It), C = upgrade ability die 1RD 2RD 3RD 1Sh 1R - (on Pal)], pool: [A 1R]}
  luck: [3RD]
  steps:
    - p1: use It
  expect: {p1: {pool: [A 1R, B 3RD]}, It: health 12}

- name: losing an ability can defeat him
  p1: {play: [It = 09002 (damage 10), Pal = character, A = upgrade ability (on It)]}
  p2: {hand: ["X = event cost 0; play: discard one of upgrades"]}
  turn: p2
  steps:
    - p2: play X
  expect: {It: defeated}
