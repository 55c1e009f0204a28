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

- name: an upgrade's die does not poison, and a modifier of the character's does
  turn: p2
  p1: {play: [W = character witch, It = 21006 (on B)]}
  p2: {play: [B = character die +1R 2RD 3RD 1Sh 1R -, Kit = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Kit 1R, B +1R]}
  steps:
    - p2: [resolve Kit 1R, pick B +1R]
  expect: {B: damage 1}
