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

- name: an opposing die pays you, and a modifier with a cost cannot go alone
  p1: {play: [Ace = scoundrel character], hand: [Swindle], resources: 2}
  p2: {pool: [3Ri1, +2RD1, 2RD]}
  steps:
    - p1: play Swindle
  expect: {Ace: damage 0, p1: {resources: 3}, p2: {resources: 0, pool: [+2RD1, 2RD]}}
