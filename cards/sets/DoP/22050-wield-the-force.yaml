- name: the new value is given as shields
  luck: [2MD]
  p1: {hand: [Wield The Force], resources: 1}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -], pool: [Foe 1R]}
  steps:
    - p1: [play Wield The Force, pick Pawn1]
  expect:
    Pawn1: shields 2
    next: p1 extra

- name: a die that cannot be rerolled gives no shields
  p1: {hand: [22050], resources: 1}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, 21010], pool: [B 3RD]}
  steps:
    - p1: play Wield The Force
  expect: {Pawn1: shields 0, B: shields 0, next: p1 extra}
