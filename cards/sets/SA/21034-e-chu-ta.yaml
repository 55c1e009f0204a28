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
