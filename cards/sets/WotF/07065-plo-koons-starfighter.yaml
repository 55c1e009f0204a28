- name: it may turn a non-unique character die
  luck: [2RD]
  p1: {play: [Plo Koon's Starfighter, A = character die 1RD 2RD 3MD 1Sh 1R -, U = unique character die 1RD 2RD 3MD 1Sh 1R -], pool: [A -, U -]}
  steps:
    - p1: [activate Plo Koon's Starfighter, yes, side 1R]
  expect:
    p1: {pool: [A 1R, U -, Plo Koon's Starfighter 2RD]}
    next: p2

- name: with its pilot the die may resolve
  p1: {play: [Plo Koon's Starfighter, A = character die 1RD 2RD 3MD 1Sh 1R -, Plo Koon = character], pool: [A -]}
  steps:
    - p1: [activate Plo Koon's Starfighter, yes, side 1R, yes]
  expect:
    p1: {resources: 1}

- name: with its pilot but no die turned nothing resolves
  p1: {play: [It = 07065, Plo = 07057, A = character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1R]}
  luck: [It 1Dr]
  steps:
    - p1: [activate It, "no"]
  expect: {p1: {resources: 0, pool: 2}, next: p2}

- name: a die whose turn and then removal are replaced may still be resolved
  p1: {play: [It = 07065, Plo Koon = character, A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A)], pool: [A 1R]}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  luck: [It 1Dr]
  steps:
    - p1: [activate It, "yes", side -]
    - p2: "yes"
    - p1: "yes"
  expect: {Pad: in discard, p1: {resources: 1, pool: [It 1Dr]}, next: p2}
