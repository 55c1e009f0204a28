- name: the new value is given as shields
  luck: [2MD]
  p1: {hand: [Wield The Force], resources: 1}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -], pool: [Foe 1R]}
  steps:
    - p1: [play Wield The Force, pick Pawn1]
  expect:
    Pawn1: shields 2
    next: p1 extra
