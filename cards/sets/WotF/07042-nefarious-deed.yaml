- name: damage moves from an enemy support past shields
  p1: {hand: [Nefarious Deed], resources: 9}
  p2: {play: [A = character (shields 1), Box = support (damage 2)]}
  steps:
    - p1: [play Nefarious Deed, pick A]
  expect:
    A: damage 1 shields 1
    Box: damage 1
    next: p1 extra

- name: it may land on a card that is no character
  p1: {play: [Box = support], hand: [Nefarious Deed], resources: 9}
  p2: {play: [A = character (damage 1)]}
  steps:
    - p1: [play Nefarious Deed, pick Box]
  expect:
    A: damage 0
    Box: damage 1

- name: your own damage stays, and the move can defeat
  p1: {play: [A = character (damage 3)], hand: [It = 07042]}
  p2: {play: [B = character (damage 1), C = character (damage 9 shields 1)]}
  steps:
    - p1: play It
    - offers: [pick B, pick C]
    - p1: pick B
    - lacks: [pick B]
    - p1: pick C
  expect: {C: defeated, B: damage 0, next: p1 extra}

- name: damage cannot go to a character with no health left
  source: Terms, Move
  p1: {hand: [Nefarious Deed], play: [Guard = 03003 (damage 7), A = character, Box = support]}
  p2: {play: [B = character (damage 1)], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Guard]
    - p1: play Nefarious Deed
    - offers: [pick A, pick Box]
