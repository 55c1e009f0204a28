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
