- name: two fallen add two
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [B = character, C = character], pool: [A 1RD]}
  steps:
    - p1: [resolve A 3RD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: other symbols are unchanged
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [B = character], pool: [A 1R]}
  steps:
    - p1: [resolve A 1R]
  expect: {p1: {resources: 1}}

- name: a side that is resolved as damage counts as showing it
  source: FAQ, Ataru Strike
  p1: {play: [Luke = 07056, It = 08053 (on Luke)], defeated: [B = character], pool: [Luke 2Sh]}
  steps:
    - p1: [resolve Luke 2Sh as melee, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: that side gives no more shields for it
  p1: {play: [Luke = 07056, It = 08053 (on Luke)], defeated: [B = character], pool: [Luke 2Sh]}
  steps:
    - p1: [resolve Luke 2Sh, pick Luke]
  expect: {Luke: shields 2}

- name: an ongoing increase reaches a blank that is resolved as damage
  p1: {play: [Sith = blue character die 1MD 2MD 1R 1Sh 1F -, Vow = 08053 (on Sith)], defeated: [Gone = character], hand: [Anger = 23006], pool: [Sith -]}
  steps:
    - p1: [play Anger, number 3, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: an upgrade's die gains nothing, a modifier does, and the opponent's fallen do not count
  p1:
    play: [A = character die 1MD +2RD 1F 1Sh 1R -, Vow Of Vengeance (on A), Gun = upgrade die 1RD 2RD 1F 1Sh 1R - (on A)]
    defeated: [Gone = character]
    pool: [A +2RD, Gun 1RD]
  p2: {play: [B = character], defeated: [Lost = character]}
  steps:
    - p1: [resolve Gun 1RD, pick A +3RD, pick B]
  expect: {B: damage 4}
