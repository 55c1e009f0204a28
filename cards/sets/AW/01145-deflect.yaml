- name: removes any ranged die and deals half, rounded up
  p1: {play: [Ace = blue character], hand: [Deflect], resources: 1, pool: [1RD]}
  p2: {pool: [3RD, +2RD, 2MD]}
  steps:
    - p1: play Deflect
    - offers: [pick 1RD, pick 3RD, pick +2RD]
    - p1: pick 3RD
    - offers: [pick Ace, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 2
    p2: {pool: [+2RD, 2MD]}

- name: the damage is not ranged
  source: Rules Reference, part 6, Damage
  p1: {play: [Ace = blue character], hand: [Deflect], resources: 1}
  p2: {play: ["Foe = character health 10; after self is damaged if symbol == ranged: gain 1 resource"], pool: [2RD]}
  steps:
    - p1: [play Deflect, pick Foe]
  expect:
    Foe: damage 1
    p2: {resources: 0}

- name: nothing without a blue character
  p1: {hand: [Deflect], resources: 1}
  p2: {play: [Foe = blue character], pool: [2RD]}
  steps:
    - p1: play Deflect
  expect:
    p2: {pool: [2RD]}

- name: the damage is dealt though the removal is replaced
  source: Rules Reference, part 7, "Then" effects
  p1: {play: [Ace = blue character], hand: [Deflect], resources: 1}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [3RD]}
  steps:
    - p1: [play Deflect, pick Foe]
  expect:
    Foe: damage 2
    Pad: in discard
    p2: {pool: [3RD]}

- name: a raised value is halved, and Grogu can be spotted
  p1: {play: [A = red character, Grogu = 24077], hand: [Deflect], resources: 1}
  p2: {play: [B = character, "Aura = support; ongoing: you.pool gets +1 value"], pool: [2RD]}
  steps:
    - p1: [play Deflect, pick B]
  expect: {B: damage 2, p2: {pool: []}}
