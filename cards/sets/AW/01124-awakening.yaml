- name: resolves a modifier by itself
  p1: {play: [Ace = character, Awakening], pool: [+2MD, +1R, 1MD, +3MD1]}
  p2: {pool: [+1RD]}
  steps:
    - p1: use Awakening
    - offers: [resolve +2MD, resolve +1R]
    - p1: [resolve +2MD, pick Pawn2]
  expect:
    Pawn2: damage 2
    Awakening: exhausted
    p1: {pool: [+1R, 1MD, +3MD1]}
