- name: two extra actions are two damage
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {hand: [A = event cost 0; Ambush, B = event cost 0; Ambush], pool: [1R]}
  steps:
    - p1: resolve 1R
    - p2: [play A, play B, resolve 1R]
    - p1: play No Cheating
  expect:
    Pawn2: damage 2

- name: a declined action is not counted
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {hand: [A = event cost 0; Ambush], pool: [1R]}
  steps:
    - p1: resolve 1R
    - p2: [play A, pass]
    - p1: play No Cheating
  expect:
    Pawn2: damage 0

- name: each opponent answers for their own turn
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {hand: [A = event cost 0; Ambush, B = event cost 0; Ambush], pool: [1R]}
  p3: {hand: [C = event cost 0; Ambush], pool: [2R]}
  steps:
    - p1: resolve 1R
    - p2: [play A, play B, resolve 1R]
    - p3: [play C, resolve 2R]
    - p1: [play No Cheating, pick p3]
  expect:
    Pawn3: damage 1

- name: of three opponents, only the one who took an extra action can be hit
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {pool: [1R]}
  p3: {pool: [3R]}
  p4: {hand: [C = event cost 0; Ambush], pool: [2R]}
  steps:
    - p1: resolve 1R
    - p2: resolve 1R
    - p3: resolve 3R
    - p4: [play C, resolve 2R]
    - p1: play No Cheating
  expect:
    Pawn4: damage 1

- name: an extra action counts though the turn's own was passed
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {play: ["Clock = support; after you begin a turn: gain 1 action"], pool: [1R]}
  steps:
    - p1: resolve 1R
    - p2: [pass, resolve 1R]
    - p1: play No Cheating
  expect:
    Pawn2: damage 1

- name: in the middle of an opponent's turn, their last turn is the one before
  p1: {pool: [1R], hand: [No Cheating]}
  p2: {hand: [A = event cost 0; Ambush, Retreat], pool: [2R]}
  turn: p2
  steps:
    - p2: [play A, resolve 2R]
    - p1: resolve 1R
    - p2: play Retreat
    - p1: play No Cheating
  expect: {Pawn2: damage 1}

- name: extra actions of the round before do not count
  p1: {hand: [No Cheating]}
  p2: {hand: [Quick = event cost 0; Ambush]}
  turn: p2
  steps:
    - p2: [play Quick, activate Pawn2]
    - p1: pass
    - p2: pass
    - p1: [done, play No Cheating]
  expect: {round: 2, Pawn2: damage 0}
