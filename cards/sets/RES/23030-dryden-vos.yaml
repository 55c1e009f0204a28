- name: a fallen foe adds one
  p1: {play: [Dryden = 23030], pool: [Dryden 2MD]}
  p2: {defeated: [Dead = character], play: [B = character]}
  steps:
    - p1: [resolve Dryden 2MD, "yes", pick B]
  expect: {B: damage 3}

- name: hurting his own side pays once a phase
  p1: {play: [Dryden = 23030 (elite)], pool: [Dryden 2MDi1, Dryden 2MD]}
  steps:
    - p1: [resolve Dryden 2MDi1, pick Pawn2, "yes", pick Pawn2, resolve Dryden 2MD, pick Dryden]
  expect: {Pawn2: damage 3, Dryden: damage 3, next: p2}

- name: an opponent's indirect damage does not count
  p1: {play: [Dryden = 23030]}
  p2: {pool: [2ID]}
  turn: p2
  steps:
    - p2: resolve 2ID
  expect: {Dryden: damage 2, next: p1}

- name: the indirect cost of his die is damage that he deals
  p1: {play: [Dryden = 23030], pool: [Dryden 2MDi1], defeated: [Pal = character]}
  steps:
    - p1: [resolve Dryden 2MDi1, pick Pawn2, yes, pick Pawn2]
  expect: {Dryden: damage 1, Pawn2: damage 3}

- name: blocked damage is still dealt
  p1: {play: [Dryden = 23030 (shields 1)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick Dryden, yes, pick Pawn2]
  expect: {Dryden: damage 0, Pawn2: damage 1}

- name: damage dealt to two of his side at once pays once
  p1: {play: [Dryden = 23030, Pal = character], hand: ["Trick = event cost 0; play: deal 1 to you.characters"]}
  steps:
    - p1: [play Trick, yes, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}

- name: a player who takes him has a first time of their own
  p1: {play: [Dryden = 23030, Pal = character], pool: [1RD]}
  p2: {hand: ["Bribe = event cost 0; play: take control of characters leader"], pool: [2RD]}
  steps:
    - p1: [resolve 1RD, pick Pal, "no"]
    - p2: play Bribe
    - p1: pass
    - p2: [resolve 2RD, pick Dryden, "yes", pick Pal]
  expect: {Pal: damage 2}
