- name: she starts with the archives
  setup: true
  luck: [2MD]
  p1: {play: [Cere Junda]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Jedi Archives: in play}

- name: a value of zero draws
  p1: {play: [Cere Junda], pool: [Cere Junda Sp]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Cere Junda Sp, pick 3RD, side -]
  expect: {p1: {hand: 1}}

- name: a value of one heals
  p1: {play: [Cere Junda (damage 2)], pool: [Cere Junda Sp]}
  p2: {pool: [3RD]}
  steps:
    - p1: [resolve Cere Junda Sp, pick 3RD, side 1R, pick Cere Junda]
  expect: {Cere Junda: damage 1 shields 0}

- name: a higher value shields
  p1: {play: [Cere Junda], pool: [Cere Junda Sp]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 1R]}
  steps:
    - p1: [resolve Cere Junda Sp, pick Foe 1R, side 3ID, pick Cere Junda]
  expect: {Cere Junda: shields 1}

- name: guarding takes a damage die
  p1: {play: [Cere Junda]}
  p2: {pool: [3MD]}
  steps:
    - p1: [activate Cere Junda, pick 3MD]
  expect: {Cere Junda: damage 3, p2: {pool: []}}

- name: a die that is removed in place of turning shows no value
  p1: {play: [Cere = 24048 (damage 1), Choke = 24015 (on Cere)], pool: [Cere Sp]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Cere Sp, pick 2RD, side -, "yes"]
  expect: {p1: {hand: 0}, p2: {pool: []}, Cere: damage 1 shields 0, next: p2}

- name: a die whose turn and then removal are replaced counts for the value that it still shows
  p1: {play: [Cere = 24048, A = character scoundrel, Pad = 14090 (on A)], pool: [Cere Sp, 2RD]}
  p2: {play: [B = blue character, Choke = 24015 (on B)]}
  steps:
    - p1: [resolve Cere Sp, pick 2RD, side -]
    - p2: "yes"
    - p1: pick Cere
  expect: {Pad: in discard, Cere: shields 1, p1: {hand: 0, pool: [2RD]}}
