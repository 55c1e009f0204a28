- name: blanking your own die removes a second
  p1: {play: [A = blue character], hand: [Forces = 23007], resources: 2, pool: [1F]}
  p2: {pool: [3RD, 2R, 3Sh]}
  steps:
    - p1: [play Forces, "yes", pick 1F, "yes"]
  expect: {p1: {pool: ["-"], resources: 0}, p2: {pool: [3Sh]}}

- name: with no Blue character only the turning is left
  p1: {hand: [Forces = 23007], resources: 2}
  p2: {pool: [3RD, 2R]}
  steps:
    - p1: [play Forces, "yes", pick 2R]
  expect: {p2: {pool: [3RD, "-"]}, next: p2}

- name: a die of yours that cannot go blank earns no second removal
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R], hand: [It = 23007], resources: 2, pool: [A 1R]}
  p2: {pool: [2R]}
  steps:
    - p1: [play It, "yes"]
  expect: {p2: {pool: ["-"]}, next: p2}
