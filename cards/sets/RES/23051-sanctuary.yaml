- name: renewed, it turns a die into shields
  p1: {discard: [Sanctuary = 23051], resources: 3}
  p2: {pool: [3RD]}
  steps:
    - p1: [renew Sanctuary, pick Pawn1]
  expect: {Pawn1: shields 3, p2: {pool: []}, p1: {resources: 0}}

- name: a die that shows 0 is removed
  p1: {hand: [It = 23051], resources: 2}
  p2: {pool: [Sp]}
  steps:
    - p1: play It
  expect: {p2: {pool: []}}

- name: shields over the limit leave the die
  p1: {play: [A = character (shields 2)], hand: [It = 23051], resources: 2}
  p2: {pool: [3RD]}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 3, p2: {pool: 1}}
