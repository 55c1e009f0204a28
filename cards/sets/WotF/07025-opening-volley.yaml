- name: as the first action it deals three
  p1: {hand: [Opening Volley], resources: 9}
  steps:
    - p1: play Opening Volley
  expect:
    Pawn2: damage 3

- name: a pass before it is no action
  turn: p2
  p1: {hand: [Opening Volley], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p2: pass
    - p1: play Opening Volley
  expect:
    Pawn2: damage 3

- name: an opponent's action bars it
  turn: p2
  p1: {hand: [Opening Volley], resources: 2, pool: [1R]}
  p2: {pool: [2R]}
  steps:
    - p2: resolve 2R
    - lacks: [play Opening Volley]

- name: an action that eliminates its own player is still the round's first
  p1: {play: [A = character (damage 9)], pool: [1MD]}
  p2: {hand: [It = 07025], resources: 2}
  p3: {}
  steps:
    - p1: [resolve 1MD, pick A]
    - lacks: [play It]

- name: last round's actions do not bar it
  p1: {hand: [It = 07025], pool: [1R]}
  steps:
    - p1: resolve 1R
    - p2: pass
    - lacks: [play It]
    - p1: [pass, done]
    - p1: play It
  expect: {Pawn2: damage 3}
