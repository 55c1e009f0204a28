- name: each of the dice lost deals one
  turn: p2
  p1: {play: [Monk = blue character die 1RD 2MD 1Sh 1R 1F - (elite), Force Retaliation (on Monk)], pool: [Monk 1R, Monk 1F, Force Retaliation 2R]}
  p2: {hand: ["Jam = event cost 0; play: remove opponent.pool"]}
  steps:
    - p2: play Jam
    - p1: [yes, pick Pawn2]
  expect:
    Pawn2: damage 3
    Force Retaliation: exhausted

- name: it needs a blue host
  p1: {hand: [Force Retaliation], resources: 4}
  steps:
    - lacks: [play Force Retaliation]

- name: the die of a support that holds it is no character die
  turn: p2
  p1: {play: [A = character, Vergence, It = 22014 (on Vergence)], pool: [Vergence 1R]}
  p2: {play: ["Jammer = support; action: remove opponent.pool"]}
  steps:
    - p2: use Jammer
  expect: {It: ready, p1: {pool: []}, next: p1}

- name: a die that is saved from removal is not counted
  turn: p2
  p1: {play: [Monk = blue character spy die 1RD 2MD 1Sh 1R 1F - (elite), It = 22014 (on Monk), Stolen Datapad (on Monk)], pool: [Monk 1R, Monk 1F]}
  p2: {hand: ["Jam = event cost 0; play: remove opponent.pool"]}
  steps:
    - p2: play Jam
    - p1: [pick Monk 1R, yes, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: 1}}
