- name: one of your dice resolves for two more
  p1: {pool: [1R], hand: [Imperial Might], resources: 2}
  p2: {pool: [2R]}
  steps:
    - p1: play Imperial Might
  expect:
    p1: {resources: 3}

- name: the die's cost is still due, and a modifier can't go alone
  p1: {hand: [It = 05086], resources: 2, pool: [3RD1, +2MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, p1: {pool: 2}, p2: {pool: 1}}
