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
