- name: guarding sets off his own die
  p1: {play: [Rukh]}
  p2: {pool: [2RD]}
  luck: [Rukh 1MD]
  steps:
    - p1: [activate Rukh, pick 2RD, "yes", pick Pawn2]
  expect: {Rukh: damage 2, Pawn2: damage 2}

- name: turning counts, but not his own side's dice
  p1: {play: [Rukh], pool: [Rukh 1MD, 1R], hand: ["Mine = event; play: remove you.pool showing resource", "Twist = event; play: turn opponent.pool to showing blank"]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Mine
    - p2: pass
    - p1: [play Twist, "yes", pick Pawn2]
  expect: {Pawn2: damage 2}

- name: two dice removed at once set off two of his
  p1: {play: [Rukh = 21015 (elite)], pool: [Rukh 1MD, Rukh 2MD1], resources: 1, hand: ["Zap = event cost 0; play: remove opponent.pool"]}
  p2: {pool: [1R, 2R]}
  steps:
    - p1: [play Zap, ability Rukh, yes, resolve Rukh 1MD, pick Pawn2, yes, pick Pawn2]
  expect:
    Pawn2: damage 5
