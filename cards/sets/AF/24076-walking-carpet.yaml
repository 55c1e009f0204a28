- name: your dearest character rolls a die
  p1: {play: [A = character points 12 die 1MD 2RD 3ID 1Sh 1R -], hand: [Walking Carpet], resources: 1}
  p2: {play: [B = character points 11], pool: [character 2MD]}
  steps:
    - p1: play Walking Carpet
  expect: {p1: {pool: 1}, p2: {pool: 1}}

- name: theirs removes a character die
  p1: {play: [A = character points 10 die 1MD 2RD 3ID 1Sh 1R -], hand: [Walking Carpet], resources: 1}
  p2: {play: [B = character points 11], pool: [character 2MD, support 1R]}
  steps:
    - p1: play Walking Carpet
  expect: {p1: {pool: 0}, p2: {pool: [1R]}}

- name: an elite character counts its elite points
  p1: {play: [A = unique character points 10/14 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 24076], resources: 1}
  p2: {play: [B = character points 12 die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  luck: [3RD]
  steps:
    - p1: play It
  expect: {p1: {pool: [A 3RD]}, p2: {pool: 1}}

- name: becoming elite in play adds no points
  p1: {play: ["A = unique character points 10/14 die 1RD 2RD 3RD 1Sh 1R -; action: promote self"], hand: [It = 24076], resources: 1}
  p2: {play: [B = character points 12 die 1RD 2RD 3RD 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: use A
    - p2: pass
    - p1: play It
  expect: {p1: {pool: 0}, p2: {pool: 0}}
