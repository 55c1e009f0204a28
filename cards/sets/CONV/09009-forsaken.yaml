- name: a lone die in any pool allows it
  p1: {hand: [It = 09009], resources: 0, pool: [4MD]}
  p2: {pool: [2MD, 3MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [3MD]}

- name: no pool has exactly one
  p1: {hand: [It = 09009], resources: 0}
  p2: {pool: [2MD, 3MD]}
  steps:
    - lacks: [play It]

- name: your own lone die allows it, and specials and modifiers can go
  p1: {hand: [It = 09009], pool: [3MD]}
  p2: {pool: [Sp, +2RD, 3RD]}
  steps:
    - p1: play It
    - offers: [pick Sp, pick +2RD]
