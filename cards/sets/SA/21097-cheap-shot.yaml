- name: a die of value one shoots
  p1: {hand: [Cheap Shot], resources: 0, pool: [1R, 2R, +1Sh]}
  p2: {pool: [1F]}
  steps:
    - p1: [play Cheap Shot, pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {pool: [2R, +1Sh], resources: 0}
    next: p1 extra

- name: a lone modifier is not offered, and another action follows
  p1: {pool: [+1RD, 1F, 2MD], hand: [Cheap Shot]}
  steps:
    - p1: [play Cheap Shot, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: [+1RD, 2MD]}, next: p1 extra}

- name: a blank that may be resolved with a value of one counts as showing it
  p1: {play: [Grunt = character trooper die 2R 2R 2R 2R 2R -, "09133"], pool: [Grunt -], hand: [Cheap Shot]}
  steps:
    - p1: [play Cheap Shot, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: 0}}
