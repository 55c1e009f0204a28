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

- name: it may resolve another symbol than the scoundrel die, and only one of its two dice
  p1: {play: [A = scoundrel character die 1RD 2RD 3MD 1Sh 1R -, Gun = 09158 (elite on A)], pool: [A 1Sh, Gun +1R, Gun +3RD]}
  steps:
    - p1: [resolve A 1Sh, pick A, "yes", resolve Gun +1R]
  expect: {p1: {resources: 1, pool: [Gun +3RD]}, next: p2}
