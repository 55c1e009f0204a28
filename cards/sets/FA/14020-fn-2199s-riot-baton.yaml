- name: a hurt trooper rolls and resolves it
  p1: {pool: [1RD]}
  p2: {play: [Nines = character trooper, Baton = 14020 (on Nines)]}
  luck: [2MD]
  steps:
    - p1: [resolve 1RD, pick Nines]
    - p2: ["yes", pick Pawn1]
  expect: {Pawn1: damage 2, Baton: exhausted, p2: {pool: []}}

- name: a die already in the pool is resolved as it lies
  source: Clarifications, FN-2199's Riot Baton
  p1: {pool: [1RD]}
  p2: {play: [Nines = character trooper, Baton = 14020 (on Nines)], pool: [Baton 2MD]}
  steps:
    - p1: [resolve 1RD, pick Nines]
    - p2: ["yes", pick Pawn1]
  expect: {Pawn1: damage 2}

- name: a blank is removed
  p1: {pool: [1RD]}
  p2: {play: [Nines = character trooper, Baton = 14020 (on Nines)]}
  luck: ["-"]
  steps:
    - p1: [resolve 1RD, pick Nines]
    - p2: "yes"
  expect: {p2: {pool: []}}

- name: the special deals three to a common character, and a host that is no trooper stays quiet
  p1: {play: [A = character, Baton = 14020 (on A)], pool: [Baton Sp]}
  p2: {play: [B = character, Boss = unique character]}
  steps:
    - p1: [resolve Baton Sp, option 1]
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: damage 3, next: p2}

- name: the special removes a die of a unique character's upgrade instead
  p1: {play: [A = character, Baton = 14020 (on A)], pool: [Baton Sp]}
  p2: {play: [Boss = unique character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Boss)], pool: [Gun 3RD, character 1R]}
  steps:
    - p1: [resolve Baton Sp, option 2]
  expect: {p2: {pool: [1R]}}

- name: with two dice it rolls only one
  p1: {pool: [1RD]}
  p2: {play: [Nines = character trooper, Baton = 14020 (elite on Nines)]}
  luck: [2MD]
  steps:
    - p1: [resolve 1RD, pick Nines]
    - p2: ["yes", pick Pawn1]
  expect: {Pawn1: damage 2, p2: {pool: []}}

- name: damage that defeats its bearer leaves nothing to exhaust
  p1: {play: [A = character trooper (damage 9), B = character, It = 14020 (on A)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {It: in discard, p1: {pool: []}, next: p1}

- name: damage that shields block does not wake it
  p1: {play: [A = character trooper (shields 2), It = 14020 (on A)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {It: ready, p1: {pool: []}, next: p1}
