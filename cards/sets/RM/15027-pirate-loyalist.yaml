- name: he has seven health and two melee
  p1: {play: [It = 15027], pool: [It 2MD]}
  steps:
    - p1: [resolve It 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, It: health 7 villain yellow pirate scoundrel not unique}

- name: it is a plain pirate of seven health
  p1: {play: [It = 15027], pool: [It 2RD]}
  steps:
    - p1: [resolve It 2RD, pick Pawn2]
  expect:
    It: health 7 pirate scoundrel yellow villain not unique
    Pawn2: damage 2
