- name: lends the die of a yellow upgrade until it is resolved
  p1: {hand: [Ace in the Hole, Gun = yellow upgrade cost 5 die 1RD 2RD 3RD 1Sh 1R -, Hat = yellow upgrade cost 5, Rod = red upgrade cost 5, Car = yellow support cost 5]}
  luck: [3RD]
  steps:
    - p1: play Ace in the Hole
    - offers: [pick Gun, pick Hat]
    - p1: pick Gun
    - p2: pass
    - p1: [resolve Gun 3RD, pick Pawn2]
  expect:
    Pawn2: damage 3
    Gun: in discard dice 0
    p1: {pool: []}

- name: an upgrade without a die is discarded for nothing
  p1: {hand: [Ace in the Hole, Hat = yellow upgrade cost 5]}
  steps:
    - p1: play Ace in the Hole
  expect:
    Hat: in discard
    p1: {pool: []}

- name: the lent die keeps its special but not its card's other abilities
  source: Card clarifications, Ace in the Hole
  p1: {hand: [Ace in the Hole, "Gem = yellow upgrade cost 5 die Sp 1RD 1RD 1R 1R -; special: gain 3 resources; after self.dice is resolved: gain 1 resource"]}
  luck: [Sp]
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: resolve Gem Sp
  expect:
    p1: {resources: 3, pool: []}

- name: the lent die is set aside once resolved, though an effect kept it in the pool
  luck: [2MD]
  p1: {hand: [Ace in the Hole, Axe = yellow upgrade die 2MD 1R - - - -, Twice = 05077], resources: 3}
  steps:
    - p1: play Ace in the Hole
    - p2: pass
    - p1: [play Twice, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: a lent die that is removed is set aside, and a copy in play keeps its own
  p1: {play: [A = yellow character, Worn = 01065 (on A)], hand: [Ace in the Hole, Lent = 01065]}
  p2: {hand: ["Grab = event cost 0; play: remove one of opponent.pool"]}
  luck: [1R, 1Dr]
  steps:
    - p1: play Ace in the Hole
    - p2: play Grab
    - expect: {p1: {pool: []}, Lent: in discard dice 0}
    - p1: activate A
  expect: {p1: {pool: [Worn 1Dr]}}

- name: a card that cannot be discarded from play can be from the hand
  p1: {hand: [Ace in the Hole, Saber = 16103]}
  luck: [3MD]
  steps:
    - p1: play Ace in the Hole
  expect: {Saber: in discard, p1: {pool: [Darksaber 3MD]}}
