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

- name: a Wookiee who lived on the extra health falls with him
  p1: {play: [It = 12074 (damage 10), Kin = character wookiee (damage 10), C = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick It]
  expect: {It: defeated, Kin: defeated}
