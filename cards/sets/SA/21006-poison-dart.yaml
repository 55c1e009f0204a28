- name: the character's own dice poison it
  p1: {play: [Monk = blue character witch, Poison Dart (on Foe)]}
  p2: {play: [Foe = red character die 1MD 2RD 1Sh 1R 3ID -, Gun = upgrade die 1MD 2RD 1Sh 1R 3ID - (on Foe)], pool: [Foe 1R, Gun 1R]}
  turn: p2
  steps:
    - p2: [resolve Foe 1R, resolve Gun 1R]
  expect: {Foe: damage 1}

- name: it goes with the last witch
  p1: {play: [Monk = blue character witch (damage 9), Major = red character, Poison Dart (on Foe)]}
  p2: {play: [Foe = red character], pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Monk]
  expect: {Poison Dart: in discard}
