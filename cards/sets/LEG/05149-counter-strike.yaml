- name: melee answers melee
  p1: {pool: [2MD, 1R], hand: [Counter Strike], resources: 1}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: ranged answers ranged
  p1: {pool: [2RD], hand: [Counter Strike], resources: 1}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: indirect answers indirect
  p1: {pool: [2ID], hand: [Counter Strike], resources: 1}
  p2: {pool: [1ID]}
  turn: p2
  steps:
    - p2: resolve 1ID
    - p1: play Counter Strike
  expect:
    Pawn2: damage 4

- name: another symbol gets no increase
  p1: {pool: [2RD], hand: [Counter Strike], resources: 1}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: a die resolved ahead of the round's first turn was in no turn
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, "Rush = support; after the round begins: activate you.characters"], hand: [Counter Strike]}
  p2: {play: [B = character die 1MD 2RD 1ID 1Sh 1R -, "Clock = support; after the round begins: gain 2 actions"], controls: true}
  luck: [A 2ID, B 1ID]
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: [pick p1, activate B, resolve B 1ID, pass]
    - p1: play Counter Strike
  expect:
    B: damage 2

- name: Luke's shield, resolved as melee, answers melee
  p1: {play: [Luke = 07056], pool: [Luke 2Sh], hand: [Counter Strike], resources: 1}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Luke]
    - p1: [play Counter Strike, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: in the middle of an opponent's turn, their last turn is the one before
  p1: {pool: [2MD, 1R], hand: [Counter Strike]}
  p2: {pool: [1MD], hand: [Retreat], resources: 2}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p1: resolve 1R
    - p2: play Retreat
    - p1: [play Counter Strike, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: an eliminated player is no longer an opponent
  p1: {pool: [2MD], hand: [Counter Strike], resources: 1}
  p2: {play: [B = character (damage 9)], pool: [1MD]}
  p3: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Pawn1]
    - p3: [resolve 1RD, pick B]
    - p1: [play Counter Strike, pick Pawn3]
  expect: {Pawn3: damage 2}

- name: a die of yours that the opponent resolved counts
  p1: {hand: [Counter Strike], resources: 1, pool: [Big = 3MD, Small = 1MD]}
  p2: {hand: [Anger], pool: [X = -, Y = -]}
  turn: p2
  steps:
    - p2: [play Anger, resolve Big 3MD, pick Pawn1]
    - p1: [play Counter Strike, pick Pawn2]
  expect: {Pawn1: damage 3, Pawn2: damage 3}

- name: a die that the opponent forced you to resolve does not count
  p1: {hand: [Counter Strike], resources: 1, pool: [Big = 3MD, Small = 1MD]}
  p2: {hand: [Confidence, Filler]}
  turn: p2
  steps:
    - p2: [play Confidence, pick Small 1MD]
    - p1: pick Pawn2
    - p1: [play Counter Strike, pick Pawn2]
  expect: {Pawn2: damage 4}
