- name: only a neutral card exposes the host
  turn: p2
  p1: {play: [Public Enemy (on Foe)], pool: [1R]}
  p2: {play: [Foe = character], hand: [Vow = hero event cost 0, Ploy = neutral event cost 0]}
  steps:
    - p2: play Vow
    - p1: pass
    - p2: play Ploy
    - p1: yes
  expect:
    Foe: damage 2
    Public Enemy: exhausted
    p1: {pool: []}

- name: it needs a bounty hunter
  p1: {hand: [Public Enemy], resources: 1}
  steps:
    - lacks: [play Public Enemy]

- name: a neutral card of a third player does nothing, and without a die neither does the host's
  p1: {play: [Public Enemy (on A)], pool: [1R]}
  p2: {play: [A = character], hand: [S = support cost 0]}
  p3: {hand: [T = support cost 0]}
  turn: p3
  steps:
    - p3: play T
    - p1: resolve 1R
    - p2: play S
  expect: {A: damage 0, Public Enemy: ready, next: p3}
