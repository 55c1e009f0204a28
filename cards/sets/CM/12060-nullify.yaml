- name: a shield crosses over, even to a character at its limit, and a die goes
  p1: {play: [A = character (shields 2), B = character], hand: [Nullify]}
  p2: {play: [C = character (shields 3), D = character], pool: [2RD]}
  steps:
    - p1: play Nullify
    - offers: [pick C, pick D]
    - p1: pick C
  expect: {A: shields 1, C: shields 3, p2: {pool: []}}

- name: without a shield nothing is removed
  p1: {hand: [Nullify]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Nullify
  expect: {p2: {pool: [2RD]}}

- name: in Alliances, an opponent with no characters is not offered
  alliances: true
  p1: {play: [A = character (shields 1)], hand: [It = 12060], pool: [2RD]}
  p2: {}
  p3: {play: [B = character (damage 9)]}
  p4: {pool: [1RD]}
  steps:
    - p1: [resolve 2RD, pick B]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: play It
  expect: {Pawn4: shields 1, p4: {pool: 0}, next: p3}

- name: a ban on giving shields does not stop one from moving
  source: part 8, Move
  p1: {play: [A = character (shields 1)], hand: [It = 12060], pool: [1R]}
  p2: {play: [Foe = character, 08011]}
  steps:
    - p1: play It
  expect: {Foe: shields 1, p1: {pool: []}, next: p2}
