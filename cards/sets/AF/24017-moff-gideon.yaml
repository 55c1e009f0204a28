- name: each card that a die discards costs its holder one damage
  p1: {play: [Moff Gideon], pool: [Moff Gideon 2Dc]}
  p2: {hand: [2x Filler]}
  steps:
    - p1: [resolve Moff Gideon 2Dc, ability Moff Gideon]
  expect: {Pawn2: damage 2}

- name: a discard to reroll is harmless
  turn: p2
  p1: {play: [Moff Gideon]}
  p2: {hand: [Filler], pool: [1R]}
  steps:
    - p2: reroll with Filler
  expect: {Pawn2: damage 0, p2: {hand: []}}

- name: the larger hand adds one
  p1: {play: [Moff Gideon], pool: [2ID, 1R], hand: [Filler]}
  steps:
    - p1: use Moff Gideon
  expect: {Pawn2: damage 3}

- name: equal hands add nothing
  p1: {play: [Moff Gideon], pool: [2ID]}
  steps:
    - p1: use Moff Gideon
  expect: {Pawn2: damage 2}

- name: only one of two dice can be removed at once
  turn: p2
  p1: {play: [Moff Gideon (elite)], pool: [Moff Gideon 2RD, Moff Gideon 2MD]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: [play Jam, pick Moff Gideon 2RD]
  expect: {p1: {pool: [Moff Gideon 2MD]}}

- name: an opponent's own card effect triggers him, and your discards do not
  p1: {play: ["S = support; action: discard players.hand"], hand: [Filler]}
  p2: {play: [It = 24017], hand: [Filler]}
  steps:
    - p1: use S
  expect: {Pawn1: damage 1, It: damage 0}
