- name: removing a character's die hurts that character
  p1: {battlefield: Field = battlefield, hand: [High Ground], resources: 1, pool: [1RD]}
  p2: {play: [B = character die 2MD 1R - - - -], pool: [B 2MD, 2ID, 1R]}
  steps:
    - p1: play High Ground
    - offers: [pick B 2MD, pick 2ID]
    - p1: pick B 2MD
  expect:
    B: damage 1
    p2: {pool: 2}

- name: an upgrade's die hurts nobody
  p1: {battlefield: Field = battlefield, hand: [High Ground], resources: 1}
  p2: {play: [B = character, Gun = upgrade die 2RD 1R - - - - (on B)], pool: [Gun 2RD]}
  steps:
    - p1: play High Ground
  expect:
    B: damage 0
    p2: {pool: []}

- name: it needs the battlefield
  p1: {hand: [High Ground], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play High Ground]

- name: a set-aside character's die has no character in play
  turn: p2
  luck: [1RD, 2RD]
  p1: {hand: [High Ground], resources: 1, battlefield: Field = battlefield}
  p2: {play: [Phasma = 09018, Trooper = 09020]}
  steps:
    - p2: use Phasma
    - p1: [play High Ground, pick First Order Stormtrooper 1RD]
  expect: {Phasma: damage 0, Trooper: damage 0, p2: {pool: 1}}

- name: an upgrade's die brings no damage
  p1: {hand: [It = 20052], resources: 1, battlefield: Field = battlefield}
  p2: {play: [Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on Pawn2)], pool: [Gun 1RD, 1R]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, p2: {pool: [1R]}}

- name: indirect damage and modifiers show damage too, and a shield blocks the hurt
  p1: {battlefield: Field = battlefield, hand: [High Ground], resources: 1}
  p2: {play: [A = character die +2MD 2ID 1R 1R 1R - (elite shields 1)], pool: [A +2MD, A 2ID]}
  steps:
    - p1: play High Ground
    - offers: [pick A +2MD, pick A 2ID]
    - p1: pick A +2MD
  expect: {A: shields 0 damage 0, p2: {pool: [A 2ID]}}
