- name: the host's activation draws, and its shields can strike
  luck: [2Sh]
  p1: {play: [Monk = blue character, Luke's Teachings (on Monk)]}
  steps:
    - p1: activate Monk
    - p2: pass
    - p1: [resolve Luke's Teachings 2Sh as melee, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {hand: 1}

- name: it needs a blue host
  p1: {hand: [Luke's Teachings], resources: 2}
  steps:
    - lacks: [play Luke's Teachings]

- name: a shield side that strikes takes a melee modifier
  p1: {play: [A = blue character, Lore = 22054 (on A)], pool: [Lore 2Sh, +1MD]}
  steps:
    - p1: [resolve Lore 2Sh as melee, pick +1MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: an opponent who resolves the die gets only shields
  p1: {play: [A = blue character, Lore = 22054 (on A)], pool: [Lore 2Sh]}
  p2: {hand: ["Grab = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: [play Grab, pick Pawn2]
  expect: {Pawn2: shields 2}
