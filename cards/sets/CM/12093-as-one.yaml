- name: any die is rerolled, and three Spectre dice of any symbols resolve
  p1: {hand: [As One], pool: [spectre character 1R, spectre character 2R, spectre character 2ID, spectre character 3R, character 4R]}
  p2: {pool: [3MD]}
  luck: [1Sh]
  steps:
    - p1: [play As One, pick 3MD]
    - offers: [resolve 1R, resolve 2R, resolve 2ID, resolve 3R, done]
    - p1: [resolve 1R, resolve 2ID, resolve 2R]
  expect: {Pawn2: damage 2, p1: {resources: 3, pool: 2}, next: p2}

- name: the reprint resolves nothing when no die can be rerolled
  p1: {play: [A = character spectre die 1MD 2RD 3ID 1Sh 1R -, 21010], hand: [It = 20150], pool: [A 1R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0, pool: [A 1R]}, next: p2}

- name: the reprint lets a Spectre modifier join a Spectre die, and no other modifier
  p1: {hand: [It = 20150], pool: [A = character spectre 2RD, B = character spectre +2RD, C = character +1RD]}
  p2: {pool: [1Sh]}
  luck: [1R]
  steps:
    - p1: [play It, pick 1Sh, resolve A 2RD]
    - offers: [pick B +2RD, done]
    - p1: [pick B +2RD, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {pool: [C +1RD]}, next: p2}
