- name: any die is rerolled, and three Spectre dice of any symbols resolve
  p1: {hand: [As One], pool: [spectre character 1R, spectre character 2R, spectre character 2ID, spectre character 3R, character 4R]}
  p2: {pool: [3MD]}
  luck: [1Sh]
  steps:
    - p1: [play As One, pick 3MD]
    - offers: [resolve 1R, resolve 2R, resolve 2ID, resolve 3R, done]
    - p1: [resolve 1R, resolve 2ID, resolve 2R]
  expect: {Pawn2: damage 2, p1: {resources: 3, pool: 2}, next: p2}
