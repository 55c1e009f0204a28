- name: a die resolves before another action
  p1: {pool: [2R], hand: [Impulsive]}
  p2: {pool: [1R]}
  steps:
    - p1: play Impulsive
  expect:
    p1: {resources: 2}
    next: p1 extra

- name: a lone modifier, a blank and a die that cannot be paid for stay
  p1: {hand: [It = 05119], pool: [+2RD, "-", 3MD1]}
  steps:
    - p1: play It
  expect: {p1: {pool: 3}, Pawn2: damage 0, next: p1 extra}
