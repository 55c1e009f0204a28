- name: an empty enemy pool makes it four
  p1: {play: [CR-2 Heavy Blaster (on Pawn1)], pool: [CR-2 Heavy Blaster Sp]}
  steps:
    - p1: [resolve CR-2 Heavy Blaster Sp, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: otherwise it is two
  p1: {play: [CR-2 Heavy Blaster (on Pawn1)], pool: [CR-2 Heavy Blaster Sp]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve CR-2 Heavy Blaster Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: taken from an opponent, its own die is not in their pool
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {hand: [Bribe = 07043], resources: 2}
  p2: {play: [B = character, CR-2 Heavy Blaster (on B)], pool: [CR-2 Heavy Blaster Sp]}
  steps:
    - p1: [play Bribe, pick B]
  expect:
    B: damage 4

- name: one empty pool among several opponents is enough
  p1: {play: [It = 07104 (on Pawn1)], pool: [It Sp]}
  p2: {pool: [1R]}
  p3: {}
  steps:
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: an eliminated player's empty pool does not count
  p1: {play: [It = 07104 (on Pawn1)], pool: [It Sp, 1MD]}
  p2: {pool: [1R]}
  p3: {play: [C = character (damage 9)]}
  steps:
    - p1: [resolve 1MD, pick C]
    - p2: pass
    - p1: [resolve It Sp, pick Pawn2]
  expect: {Pawn2: damage 2}
