- name: a weapon lets her shoot
  p1: {play: [Cara = 16051, Gun = upgrade weapon (on Cara)], pool: [Cara 2MD]}
  steps:
    - has: [resolve Cara 2MD as ranged]

- name: a villain takes one more
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Foe = villain character]}
  steps:
    - lacks: [resolve Cara 2MD as ranged]
    - p1: [use Cara, pick Foe]
  expect: {Foe: damage 3, next: p2}

- name: a hero earns a shield
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Foe = hero character]}
  steps:
    - p1: [use Cara, pick Foe, pick Cara]
  expect: {Foe: damage 2, Cara: shields 1}

- name: a neutral does neither
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  steps:
    - p1: [use Cara, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}
