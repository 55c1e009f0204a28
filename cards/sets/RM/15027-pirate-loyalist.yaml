- name: he has seven health and two melee
  p1: {play: [It = 15027], pool: [It 2MD]}
  steps:
    - p1: [resolve It 2MD, pick Pawn2]
  expect: {Pawn2: damage 2, It: health 7 villain yellow pirate scoundrel not unique}
