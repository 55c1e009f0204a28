- name: the new value is dealt
  p1: {play: [A = character, It = 09157 (on A)], pool: [It Sp]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [3ID]
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 3
