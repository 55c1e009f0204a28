- name: losing a pilot die may damage a support
  turn: p2
  p1: {play: [Carson Teva, Jet = support], pool: [Carson Teva 2RD, 1R]}
  p2: {hand: ["Jam = event; play: remove dice"], pool: [character pilot 2R]}
  steps:
    - p2: play Jam
    - p1: [yes, option 1]
  expect: {Jet: damage 1, next: p1}

- name: or give a shield
  turn: p2
  p1: {play: [Carson Teva], pool: [Carson Teva 2RD]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
    - p1: [yes, option 2, pick Carson Teva]
  expect: {Carson Teva: shields 1}

- name: the special moves damage off a support
  p1: {play: [Carson Teva, Jet = support (damage 3)], pool: [Carson Teva Sp]}
  steps:
    - p1: [resolve Carson Teva Sp, option 1, pick Pawn2]
  expect: {Jet: damage 1, Pawn2: damage 2}

- name: or onto one
  p1: {play: [Carson Teva (damage 3), Jet = support], pool: [Carson Teva Sp]}
  steps:
    - p1: [resolve Carson Teva Sp, option 2]
  expect: {Jet: damage 2, Carson Teva: damage 1}

- name: a vehicle can be piloted
  p1: {play: [Carson Teva, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Carson Teva, yes]
  expect: {Jet: piloted exhausted}

- name: damage cannot move to a character with no health left
  source: part 8, Move
  p1: {play: [It = 24056, Tank = support (damage 2)], pool: [It Sp, 2RD]}
  p2: {play: [Guard = 03003 (damage 7), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Guard]
    - p2: pass
    - p1: [resolve It Sp, option 1]
    - offers: [pick It, pick Mate]

- name: two pilot dice that you remove trigger twice, and one that is resolved not at all
  p1: {play: [It = 24056 (elite)], hand: ["Jam = event; play: remove you.pool"], pool: [It 2RD, It 2F, character pilot 1R]}
  steps:
    - p1: resolve 1R
    - p2: pass
    - p1: [play Jam, ability It, yes, option 2, pick It, yes, option 2, pick It]
  expect: {It: shields 2, next: p2}
