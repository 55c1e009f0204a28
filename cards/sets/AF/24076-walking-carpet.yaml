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
