- name: wounded he hits harder, and his kin are tougher
  p1: {play: [Tarfful = 12074 (damage 6), A = character wookiee, B = character], pool: [Tarfful 2MD]}
  p2: {play: [Foe = character wookiee]}
  steps:
    - p1: [resolve Tarfful 2MD, pick Foe]
  expect: {Foe: damage 3 health 10, A: health 11, B: health 10}

- name: five damage is too little
  p1: {play: [Tarfful = 12074 (damage 5)], pool: [Tarfful 2MD]}
  steps:
    - p1: [resolve Tarfful 2MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: in a rage, one damage is enough
  p1: {play: [It = 12074 (damage 1)], pool: [It 2MD], hand: [Rage = 12103]}
  steps:
    - p1: [play Rage, resolve It 2MD, pick Pawn2]
  expect: {Pawn2: damage 3}
