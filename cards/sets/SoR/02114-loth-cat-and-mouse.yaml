- name: each picks the other's die
  p1: {hand: [It = 02114], pool: [1R, 2RD], play: [A = character]}
  p2: {pool: [3MD, 1Sh], play: [B = character]}
  steps:
    - p1: [play It]
    - p2: [pick 2RD]
    - p1: [pick 3MD]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1Sh]}

- name: nothing without a die of yours
  p1: {hand: [It = 02114], play: [A = character]}
  p2: {pool: [3MD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3MD]}

- name: with three players, the one who chose loses the die
  p1: {hand: [It = 02114], pool: [1R]}
  p2: {pool: [2RD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {pool: []}, p2: {pool: 1}, p3: {pool: []}}

- name: your die goes even if they have none
  p1: {hand: [Loth-Cat and Mouse], pool: [1R]}
  steps:
    - p1: play Loth-Cat and Mouse
  expect: {p1: {pool: []}, next: p2}

- name: a die of yours that cannot be removed stops it
  p1: {play: ["S = support; ongoing: you.pool cannot be removed"], hand: [Loth-Cat and Mouse], pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Loth-Cat and Mouse
  expect: {p1: {pool: [1R]}, p2: {pool: [2RD]}}
