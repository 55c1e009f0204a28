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
