- name: the first token does no more
  p1: {play: [Chip = 18020 (on Foe)]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD]}
  steps:
    - p1: use Chip
  expect: {Chip: exhausted resources 1, p2: {pool: 1}}

- name: from the second, the opponent gives up a die of their choice to your pool
  p1: {play: [Chip = 18020 (resources 1 on Foe)]}
  p2: {play: [Foe = unique character points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite)], pool: [Foe 3MD, Foe 1Sh, 1F]}
  luck: [2MD]
  steps:
    - p1: use Chip
    - offers: [pick Foe 3MD, pick Foe 1Sh]
    - p2: pick Foe 1Sh
  expect: {Chip: resources 2, p1: {pool: [Foe 2MD]}, p2: {pool: [Foe 3MD, 1F]}}

- name: with none of the character's dice in a pool nothing is rolled
  p1: {play: [Chip = 18020 (resources 1 on Foe)]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], pool: [Gun 1R]}
  steps:
    - p1: use Chip
  expect: {Chip: resources 2, p1: {pool: 0}, p2: {pool: 1}}
