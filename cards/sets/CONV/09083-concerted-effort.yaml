- name: the third die of a turn earns a hit
  p1: {play: [A = character, It = 09083], pool: [1R, 2R, 3R]}
  steps:
    - p1: [resolve 1R, resolve 2R, resolve 3R, yes, pick Pawn2]
  expect:
    Pawn2: damage 1
    It: exhausted

- name: earlier turns do not count
  p1: {play: [A = character, It = 09083], pool: [1R, 2R, 1ID]}
  steps:
    - p1: [resolve 1R, resolve 2R]
    - p2: pass
    - p1: resolve 1ID
  expect:
    next: p2

- name: a modifier counts as a die
  p1: {play: [A = character, It = 09083], pool: [1R, +1R, +2R]}
  steps:
    - p1: [resolve 1R, pick +1R, pick +2R, yes, pick Pawn2]
  expect:
    Pawn2: damage 1

- name: the dice are counted when the ability resolves
  p1: {play: [It = 09083], hand: ["Volley = event cost 0; play: resolve you.pool"], pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Volley, resolve 1R, resolve 2R, no, yes, pick Pawn2]
  expect: {Pawn2: damage 1, It: exhausted}

- name: the opponent's dice do not set it off
  p1: {play: [It = 09083]}
  p2: {pool: [1R, 2R, 3R]}
  turn: p2
  steps:
    - p2: [resolve 1R, resolve 2R, resolve 3R]
  expect: {It: ready, next: p1}
