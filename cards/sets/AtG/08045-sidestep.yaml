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

- name: a player with no characters cannot pay for the second
  alliances: true
  p1: {play: [A = character (damage 9)], hand: [Sidestep]}
  p2: {}
  p3: {play: [B = character, V = support cost 1, W = support cost 1], pool: [1MD]}
  p4: {}
  turn: p3
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: [play Sidestep, pick V]
  expect: {W: ready, next: p3}

- name: with no ready cheap support nothing is asked
  p1: {hand: [Step = 08045]}
  p2: {play: [B = character, Old = support cost 1 (exhausted), Big = support cost 3]}
  steps:
    - p1: play Step
  expect: {Pawn1: damage 0, Big: ready, next: p2}
