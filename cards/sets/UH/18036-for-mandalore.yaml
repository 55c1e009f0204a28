- name: a character or upgrade die goes, and an elite character of yours rolls one in
  p1:
    play: [A = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite), B = character die 1MD 2MD 3MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)]
    hand: [Cry = 18036]
    resources: 2
  p2: {pool: [character 1F, upgrade 2ID, support 3ID]}
  luck: [3RD]
  steps:
    - p1: play Cry
    - offers: [pick 1F, pick 2ID]
    - p1: pick 2ID
    - offers: [pick A die, pick Gun die]
    - p1: pick Gun die
  expect: {p1: {pool: [Gun 3RD]}, p2: {pool: 2}}

- name: the die removed can be the one rolled back in
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (elite), B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A -, A 1R], hand: [For Mandalore!], resources: 2}
  luck: [A 3RD]
  steps:
    - p1: [play For Mandalore!, pick A -]
  expect: {p1: {pool: [A 3RD, A 1R]}}
