- name: it answers a removal
  p1: {hand: [E Chu Ta!], pool: [1R]}
  p2: {hand: ["Jam = event; play: remove opponent.pool"], pool: [2MD, 3MD]}
  steps:
    - lacks: [play E Chu Ta!]
    - p1: activate Pawn1
    - p2: play Jam
    - p1: play E Chu Ta!
  expect: {p2: {pool: [3MD]}}

- name: the chance passes
  p1: {hand: [E Chu Ta!], pool: [1R]}
  p2: {hand: ["Jam = event; play: remove opponent.pool"]}
  turn: p2
  steps:
    - p2: play Jam
    - p1: pass
    - p2: activate Pawn2
    - lacks: [play E Chu Ta!]

- name: your own removal during their turn does not count
  turn: p2
  p1: {hand: [It = 21034], pool: [2RD, 1R]}
  p2: {play: ["S = support; action: by opponent: remove one of opponent.pool"], pool: [1MD]}
  steps:
    - p2: use S
    - p1: pick 2RD
    - lacks: [play It]

- name: a removal during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 21034], pool: [2RD]}
  p2: {pool: [1R]}
  p3: {play: ["S = support; after opponents gain resources: remove opponents.pool showing ranged"], pool: [1MD]}
  steps:
    - p2: resolve 1R
    - p3: pass
    - expect: {p1: {pool: []}}
    - lacks: [play It]

- name: after a claim their last turn is a pass
  turn: p2
  p1: {hand: [It = 21034], pool: [2RD, 1R]}
  p2: {battlefield: "F = battlefield; claim: remove opponent.pool showing ranged", pool: [1MD]}
  steps:
    - p2: [claim, ability F]
    - has: [play It]
    - p1: resolve 1R
    - lacks: [play It]

- name: played during an opponent's turn, it looks at the turn before that one
  turn: p2
  p1: {play: [Trick = 23106, A = character (damage 9), B = character], hand: [It = 21034], pool: [1R]}
  p2: {hand: ["Jam = event; play: remove opponent.pool"], pool: [1RD, 2MD]}
  steps:
    - p2: play Jam
    - p1: pass
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {It: in discard, p2: {pool: []}}

- name: a die lost to Guardian counts, and a special or a blank can go
  p1: {hand: [E Chu Ta!], pool: [1MD]}
  p2: {play: [Wall = character; Guardian], pool: [Sp, "-", 3RD]}
  turn: p2
  steps:
    - p2: [activate Wall, pick 1MD]
    - p1: play E Chu Ta!
    - offers: [pick Sp, pick -]
