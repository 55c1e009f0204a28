- name: a unique trooper's own die gains one
  p1: {play: [A = unique character trooper die 1MD 2RD 3ID 1Sh 1R -, B = character trooper die 1MD 2RD 3ID 1Sh 1R -, C = unique character], hand: [Medal Of Bravery], resources: 2, pool: [A 1R, B 1R]}
  steps:
    - p1: play Medal Of Bravery
    - p2: pass
    - p1: [resolve A 1R, resolve B 1R]
  expect: {Medal Of Bravery: on A, p1: {resources: 3}}

- name: a die that is resolved as a modifier gains one too
  p1: {play: [Vet = unique character trooper die +2RD 1R 1R 1R 1R -, 16093 (on Vet)], pool: [1RD, Vet +2RD]}
  steps:
    - p1: [resolve 1RD, pick Vet +2RD, pick Pawn2]
  expect: {Pawn2: damage 4}
