- name: playing it gives an action
  p1: {hand: [It = 09158], resources: 3}
  steps:
    - p1: play It
  expect:
    next: p1 extra

- name: a scoundrel die frees the modifier
  p1: {play: [A = character, It = 09158 (on A)], pool: [It +3RD, scoundrel 1R]}
  steps:
    - p1: [resolve 1R, yes, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: other dice do not
  p1: {play: [A = character, It = 09158 (on A)], pool: [It +3RD, 1R]}
  steps:
    - p1: resolve 1R
  expect:
    next: p2
