- name: a droid's die is rolled, not an upgrade's
  p1: {hand: [It = 09124], resources: 1, play: [A = character droid die 1MD 2RD 3ID 1Sh 1R -, B = character die 1MD 2RD 3ID 1Sh 1R -, D = support droid die 1MD 2RD 3ID 1Sh 1R -, W = upgrade droid die 1MD 2RD 3ID 1Sh 1R - (on A)]}
  luck: [2RD]
  steps:
    - p1: play It
    - offers: [pick A die, pick D die]
    - p1: pick D die
  expect:
    p1: {pool: [D 2RD]}
    D: ready

- name: an elite droid rolls the die that is still on it
  p1: {play: [Bot = unique character droid points 8/10 die 1RD 2RD 3RD 1R 1F - (elite exhausted)], hand: [It = 09124], pool: [Bot -], resources: 1}
  luck: [3RD]
  steps:
    - p1: play It
  expect: {p1: {pool: [Bot -, Bot 3RD]}}
