- name: removes any damage die and deals its value, its cost unpaid
  p1: {play: [Ace = yellow character], hand: [Reversal], resources: 3, pool: [1MD]}
  p2: {pool: [3RD1, +2MD, 2ID, 2R]}
  steps:
    - p1: play Reversal
    - offers: [pick 1MD, pick 3RD1, pick +2MD, pick 2ID]
    - p1: pick 3RD1
    - offers: [pick Ace, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 3
    p2: {pool: [+2MD, 2ID, 2R]}

- name: nothing without a yellow character
  p1: {hand: [Reversal], resources: 3}
  p2: {pool: [2RD]}
  steps:
    - p1: play Reversal
  expect:
    p2: {pool: [2RD]}
    Pawn2: damage 0

- name: a die brought in from the set-aside zone keeps its value
  p1: {play: [Ace = yellow character], hand: [Reversal], resources: 3}
  p2: {hand: [Ace in the Hole, Gun = yellow upgrade die 3RD 3RD 3RD 3RD 3RD 3RD]}
  turn: p2
  steps:
    - p2: play Ace in the Hole
    - p1: [play Reversal, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a variable value is the one that showed in the pool
  p1: {play: [Ace = yellow character], hand: [Reversal], resources: 3}
  p2: {play: ["Swarm = support die XRD XRD XRD XRD XRD XRD; x count you.pool"], pool: [Swarm XRD, 1R]}
  steps:
    - p1: [play Reversal, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: an indirect modifier is turned into damage
  p1: {play: [A = yellow character], hand: [It = 01160], resources: 3}
  p2: {pool: [+3ID, 1R]}
  steps:
    - p1: [play It, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: a die worth X deals what it showed in the pool
  p1: {play: [A = yellow character], hand: [It = 01160], resources: 3}
  p2: {play: [F = character, G = character, T = 07032], pool: [T XRD]}
  steps:
    - p1: [play It, pick F]
  expect:
    F: damage 2

- name: the damage is dealt though the removal is replaced
  source: Rules Reference, part 7, "Then" effects
  p1: {play: [Ace = yellow character], hand: [Reversal], resources: 3}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [3RD]}
  steps:
    - p1: [play Reversal, pick Foe]
  expect: {Foe: damage 3, Pad: in discard, p2: {pool: [3RD]}}
