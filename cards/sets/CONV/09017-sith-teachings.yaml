- name: it needs a Sith
  p1: {hand: [Sith Teachings], resources: 2}
  p2: {play: [B = sith character]}
  steps:
    - lacks: [play Sith Teachings]

- name: it removes a blank, which doubles the special
  p1: {hand: [Sith Teachings], resources: 2, play: [A = sith character]}
  p2: {pool: ["-", 1R]}
  luck: [Sp]
  steps:
    - p1: [play Sith Teachings, yes]
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: [1R]}}

- name: removing your own die does not
  p1: {hand: [Sith Teachings], resources: 2, play: [A = sith character], pool: ["-"]}
  luck: [Sp]
  steps:
    - p1: [play Sith Teachings, yes]
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a removal before it was played counts
  p1: {play: [A = sith character], hand: [Sith Teachings, "Sweep = event cost 0; play: remove dice"], resources: 2}
  p2: {pool: [1R]}
  luck: [Sp]
  steps:
    - p1: play Sweep
    - p2: pass
    - p1: play Sith Teachings
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: an opponent who borrows the special counts their own removals
  p1: {play: [A = character, Cunning (on A)], hand: ["Sweep = event cost 0; play: remove opponents.pool"], pool: [Cunning Sp]}
  p2: {play: [B = character, Sith Teachings (on B)], pool: [1R]}
  steps:
    - p1: play Sweep
    - p2: pass
    - p1: [resolve Cunning Sp, pick B]
  expect: {B: damage 2}

- name: a teammate's die is no opponent's
  alliances: true
  p1: {play: [A = character, Sith Teachings (on A)], hand: ["Sweep = event cost 0; play: remove (allies - you).pool"], pool: [Sith Teachings Sp]}
  p2: {pool: [1R]}
  p3: {}
  p4: {}
  steps:
    - p1: play Sweep
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn3]
  expect: {Pawn3: damage 1}

- name: a die of the other alliance is
  alliances: true
  p1: {play: [A = character, Sith Teachings (on A)], hand: ["Sweep = event cost 0; play: remove opponents.pool"], pool: [Sith Teachings Sp]}
  p2: {}
  p3: {pool: [1R]}
  p4: {}
  steps:
    - p1: play Sweep
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [resolve Sith Teachings Sp, pick Pawn3]
  expect: {Pawn3: damage 2}

- name: last round's removal does not count
  p1: {play: [A = character sith, T = 09017 (on A)], hand: ["Zap = event cost 0; play: remove opponent.pool"]}
  p2: {pool: [2RD]}
  luck: [T Sp]
  steps:
    - p1: play Zap
    - p2: pass
    - p1: [pass]
    - p1: [activate A]
    - p2: pass
    - p1: [resolve T Sp, pick Pawn2]
  expect: {Pawn2: damage 1}
