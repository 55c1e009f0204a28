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
