- name: it goes on a creature, whose die then adds damage
  p1: {play: [Cat = support creature die 1MD 2RD 3ID 1Sh 1R -, Jet = support], hand: [Feral], pool: [Cat 1R, 2R]}
  steps:
    - p1: [play Feral, resolve 2R, resolve Cat 1R, yes]
  expect: {Feral: exhausted on Cat, Pawn2: damage 1}
