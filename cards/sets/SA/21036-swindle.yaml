- name: either kind of cost is waived, in either pool
  p1: {play: [Crook = yellow character scoundrel], hand: [Swindle], resources: 2, pool: [2MDi1, 1RD]}
  p2: {pool: [3RD1]}
  steps:
    - p1: play Swindle
    - offers: [resolve 2MDi1, resolve 3RD1]
    - p1: [resolve 3RD1, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: []}}

- name: it needs a scoundrel
  p1: {hand: [Swindle], resources: 2}
  p2: {pool: [3RD1]}
  steps:
    - p1: play Swindle
  expect: {p2: {pool: 1}}
