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
