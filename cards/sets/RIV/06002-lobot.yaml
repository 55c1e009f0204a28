- name: another die gains two
  p1: {battlefield: F = battlefield, play: [Lobot], pool: [Lobot Sp, 1R]}
  steps:
    - p1: [resolve Lobot Sp]
  expect: {p1: {resources: 3}, Lobot: Guardian}

- name: no Guardian without the battlefield
  p1: {play: [Lobot]}
  p2: {battlefield: F = battlefield}
  steps:
    - lacks: [use Lobot]
  expect: {Lobot: not Guardian}

- name: the raised die still costs its resource
  p1: {play: [It = 06002], pool: [It Sp, 2RD1], resources: 1}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 4, p1: {resources: 0}}

- name: he guards while his player has the battlefield
  p1: {play: [It = 06002], battlefield: Field = battlefield}
  p2: {pool: [2RD]}
  luck: [It 1R]
  steps:
    - p1: [activate It, pick 2RD]
  expect: {It: damage 2, p2: {pool: []}}
