- name: damage resolves for one less and a die goes
  p1: {pool: [3ID], hand: [Glancing Shot], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Glancing Shot
  expect:
    Pawn2: damage 2
    p2: {pool: []}

- name: without damage nothing goes
  p1: {pool: [1R], hand: [Glancing Shot], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Glancing Shot
  expect:
    p2: {pool: 1}
    next: p2

- name: a one deals nothing and still removes
  p1: {hand: [Glancing Shot], resources: 1, pool: [1ID]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Glancing Shot
  expect: {Pawn2: damage 0, p1: {pool: []}, p2: {pool: []}}

- name: Luke's shield can be resolved as melee damage
  p1: {play: [Luke = 07056], hand: [Glancing Shot], resources: 1, pool: [Luke 2Sh]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Glancing Shot, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: []}}
