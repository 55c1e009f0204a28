- name: an opponent's shields come to nothing, and yours do not
  turn: p2
  p1: {play: [Pawn = character, 08011], pool: [1Sh]}
  p2: {pool: [2Sh]}
  steps:
    - p2: [resolve 2Sh, pick Pawn2]
    - p1: [resolve 1Sh, pick Pawn2]
  expect: {Pawn2: shields 1}

- name: shields can still be moved
  turn: p2
  p1: {play: [Pawn = character (shields 1), 08011]}
  p2: {hand: ["Grab = event cost 0; play: move 1 shield from opponent.characters to you.characters"]}
  steps:
    - p2: play Grab
  expect: {Pawn2: shields 1, Pawn: shields 0}

- name: it lasts for one action phase
  p1: {play: [Pawn = character, It = 08011], pool: [1R]}
  p2: {pool: [1R]}
  steps:
    - p1: pass
    - p2: pass
  expect: {It: in discard}

- name: an opponent cannot shield your characters either
  turn: p2
  p1: {play: [It = 08011, A = character]}
  p2: {hand: ["Aid = event cost 0; play: give 1 shields to opponent.characters"]}
  steps:
    - p2: play Aid
  expect: {A: shields 0}
