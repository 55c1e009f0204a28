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
