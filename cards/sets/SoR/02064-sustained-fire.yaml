- name: strips every enemy
  p1: {hand: [It = 02064], resources: 1, pool: [1RD, +2RD], play: [A = character (shields 1)]}
  p2: {play: [B = character (shields 3), C = character (shields 1)]}
  steps:
    - p1: [play It]
  expect:
    B: shields 0
    C: shields 0
    A: shields 1

- name: one ranged die is too few
  p1: {hand: [It = 02064], resources: 1, pool: [3RD, 1MD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: modifiers count, and only one opponent is stripped
  p1: {play: [A = character (shields 1)], hand: [Fire = 02064], pool: [+1RD, +2RD], resources: 1}
  p2: {play: [B = character (shields 2)]}
  p3: {play: [C = character (shields 3)]}
  steps:
    - p1: [play Fire, pick p3]
  expect: {A: shields 1, B: shields 2, C: shields 0}

- name: an opponent with no shields cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 02064], pool: [1RD, 2RD], resources: 1}
  p2: {}
  p3: {play: [B = character (shields 1)]}
  steps:
    - p1: play It
  expect: {B: shields 0, next: p2}
