- name: a die buys two shields
  p1: {battlefield: It = 15073, pool: [1R]}
  p2: {pool: [1MD]}
  steps:
    - p1: [use It, pick Pawn1]
  expect: {Pawn1: shields 2, p1: {pool: []}}

- name: with no die there are no shields
  p1: {battlefield: Base = 15073}
  p2: {pool: [1R]}
  steps:
    - p1: use Base
    - lacks: [use Base]
  expect: {Pawn1: shields 0, next: p2}
