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
