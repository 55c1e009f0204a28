- name: it outlives a guardian
  turn: p2
  p1: {play: [A = character; Guardian (damage 9), B = character, Blaster = 12052 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {Blaster: on B}

- name: it falls with anyone else
  turn: p2
  p1: {play: [A = character (damage 9), B = character; Guardian, Blaster = 12052 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {Blaster: in discard}

- name: a granted Guardian counts
  turn: p2
  p1: {play: [A = character wookiee (damage 9), B = character, Ward = 12086, It = 12052 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {It: on B}

- name: a guardian that has lost its abilities takes it along
  turn: p2
  p1: {play: [A = character; Guardian (damage 9), B = character, It = 12052 (on A)]}
  p2: {play: [F = character, Mind Extraction (on A)], pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {It: in discard}

- name: Guardian from another upgrade counts, though that is discarded
  turn: p2
  p1: {play: [A = character (damage 9), B = character, Personal Escort (on A), It = 12052 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {It: on B}

- name: it outlives a guardian who falls together with the leader listed before him
  turn: p2
  p1: {play: [L = 12020 (damage 10), A = 18032 (damage 8), B = 01002, It = 12052 (on A)]}
  p2: {play: [F = character, Bomb = 09172 (resources 2 on F)], pool: [Bomb Sp]}
  steps:
    - p2: [resolve Bomb Sp, number 2, pick L, pick A]
    - p1: "yes"
  expect: {A: defeated, L: defeated, It: on B}
