- name: a point of damage buys a second cheap support
  p1: {hand: [Sidestep]}
  p2: {play: [A = support cost 2, B = support cost 1, C = support cost 3]}
  steps:
    - p1: [play Sidestep]
    - offers: [pick A, pick B]
    - p1: [pick A, yes]
  expect: {A: exhausted, B: exhausted, C: ready, Pawn1: damage 1}

- name: the second support can be spared
  p1: {hand: [Sidestep]}
  p2: {play: [A = support cost 2, B = support cost 1]}
  steps:
    - p1: [play Sidestep, pick A, no]
  expect: {A: exhausted, B: ready, Pawn1: damage 0}
