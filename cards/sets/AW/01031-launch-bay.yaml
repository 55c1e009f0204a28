- name: its value is the size of your own hand
  p1: {play: [Hero = character, Launch Bay], pool: [Launch Bay XRD], hand: [3x Filler]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Launch Bay XRD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: an opponent who resolves it counts their own hand
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {hand: ["Seize = event cost 0; play: resolve one of opponent.pool", Filler]}
  p2: {play: [Foe = character, Launch Bay], pool: [Launch Bay XRD], hand: [3x Filler]}
  steps:
    - p1: [play Seize, pick Foe]
  expect: {Foe: damage 1}

- name: with an empty hand it shows 0, and a modifier still adds to it
  p1: {play: [A = character, It = 01031], pool: [It XRD, +2RD]}
  p2: {play: [B = character], hand: [2x Filler]}
  steps:
    - p1: [resolve It XRD, pick +2RD, pick B]
  expect: {B: damage 2}
