- name: an opposing blank adds two
  p1: {play: [Boss = 16003], pool: [Boss Sp, upgrade 2MD, character 1RD, support 3RD, character 1R]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Boss Sp, pick Pawn2]
    - offers: [resolve 2MD, resolve 1RD]
    - p1: [resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 5}

- name: his own side's blank adds nothing
  p1: {play: [Boss = 16003], pool: [Boss Sp, upgrade 2MD, "-"]}
  steps:
    - p1: [resolve Boss Sp, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a blank that goes with the character he defeats adds nothing
  p1: {play: [It = 16003 (elite)], pool: [It Sp, It 2MD]}
  p2: {play: [A = character die 1R - - - - - (damage 9), B = character], pool: [A -]}
  steps:
    - p1: [resolve It Sp, pick A, pick B]
  expect: {A: defeated, B: damage 2}

- name: a shield that may be resolved as melee damage will do
  source: FAQ, Ataru Strike
  p1: {play: [It = 16003, Luke = 07056], pool: [It Sp, Luke 2Sh]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, pick Pawn2]
  expect: {Pawn2: damage 3}
