- name: arms and activates
  p1: {hand: [U = upgrade cost 1 die 1MD 2RD 3ID 1Sh 1R -], resources: 1, play: [A = character, It = 03018]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    U: on It
    It: exhausted
    p1: {resources: 0, pool: 2}

- name: with no upgrade to play he cannot be activated by it
  p1: {play: [It = 03018], hand: [Gun = upgrade cost 3], resources: 1}
  steps:
    - p1: use It
  expect: {It: ready, Gun: in hand, next: p2}

- name: the new upgrade's die is rolled with his
  p1: {play: [It = 03018, B = character], hand: [Gun = upgrade cost 1 die 1MD 2MD 3MD 1F 2F -], resources: 1}
  luck: [It 2RD, Gun 3MD]
  steps:
    - p1: [use It, "yes"]
  expect: {Gun: on It, p1: {pool: [It 2RD, Gun 3MD]}}
