- name: it goes on a creature, whose die then adds damage
  p1: {play: [Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, Jet = support], hand: [Feral], pool: [Cat 1R, 2R]}
  steps:
    - p1: [play Feral, resolve 2R, resolve Cat 1R, yes]
  expect: {Feral: exhausted on Cat, Pawn2: damage 1}

- name: the creature's modifier side sets it off
  p1: {play: [Cat = support creature die 1MD +2MD 3ID 1Sh 1R -, It = 25037 (on Cat)], pool: [1MD, Cat +2MD]}
  steps:
    - p1: [resolve 1MD, pick Cat +2MD, pick Pawn2, yes]
  expect: {Pawn2: damage 4, It: exhausted}
