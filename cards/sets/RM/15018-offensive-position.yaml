- name: a removed red die returns
  p1: {play: [A = red character die 1MD 2RD 3ID 1Sh 1R -, B = blue character die 1MD 2RD 3ID 1Sh 1R -], hand: [Offensive Position], resources: 1, pool: [A 2RD, B 2RD]}
  p2: {play: ["Jam = support; action: remove opponent.pool"], battlefield: Field = battlefield}
  turn: p2
  luck: [A 1R]
  steps:
    - p2: use Jam
    - p1: play Offensive Position
  expect: {p1: {pool: [A 1R]}, battlefield: p1}

- name: the battlefield is taken regardless
  p1: {hand: [Offensive Position], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Offensive Position
  expect: {battlefield: p1}

- name: a removal during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 15018], resources: 1, play: [A = red character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 2RD]}
  p2: {pool: [1R]}
  p3: {play: ["S = support; after opponents gain resources: remove opponents.pool showing ranged"]}
  steps:
    - p2: resolve 1R
    - p3: pass
    - p1: play It
  expect: {p1: {pool: []}}

- name: of two removed dice only one returns
  turn: p2
  luck: [A 1R]
  p1: {play: [A = red character die 1MD 1RD 1Sh 1R - -, B = red character die 1MD 1RD 1Sh 1R - -], pool: [A 1MD, B 1RD], hand: [It = 15018], resources: 1}
  p2: {hand: ["X = event cost 0; play: remove dice"]}
  steps:
    - p2: play X
    - p1: [play It, pick A die]
  expect: {p1: {pool: [A 1R]}}
