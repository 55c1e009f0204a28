- name: it exhausts for one resource, so a second defeat gives none
  source: its erratum
  p1: {play: [P = character, Aftermath], pool: [1RD, 2RD]}
  p2: {play: [A = character (damage 9), B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes, resolve 2RD, pick B]
  expect:
    Aftermath: exhausted
    p1: {resources: 1}
    next: p2

- name: your own character counts, and it may be declined
  turn: p2
  p1: {play: [P = character, A = character (damage 9), Aftermath]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: no
  expect:
    Aftermath: ready
    p1: {resources: 0}

- name: two copies each pay for one defeat
  p1: {play: [2x Aftermath], pool: [2RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 2RD, pick A, ability Aftermath, "yes", "yes"]
  expect: {p1: {resources: 2}}
