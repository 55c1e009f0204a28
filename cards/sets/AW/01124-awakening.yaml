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

- name: the modifier's cost is still paid, and a plain side is not offered
  p1: {play: [It = 01124], pool: [+3RD1, 2MD], resources: 1}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Pawn2: damage 3, It: exhausted, p1: {resources: 0, pool: [2MD]}}

- name: the reprint resolves a resource modifier
  p1: {play: [It = 17064], pool: [+2R]}
  p2: {pool: [+1R]}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {resources: 2}}
