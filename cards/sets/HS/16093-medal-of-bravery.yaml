- name: a unique trooper's own die gains one
  p1: {play: [A = unique character trooper die 1MD 2RD 3ID 1Sh 1R -, B = character trooper die 1MD 2RD 3ID 1Sh 1R -, C = unique character], hand: [Medal Of Bravery], resources: 2, pool: [A 1R, B 1R]}
  steps:
    - p1: play Medal Of Bravery
    - p2: pass
    - p1: [resolve A 1R, resolve B 1R]
  expect: {Medal Of Bravery: on A, p1: {resources: 3}}
