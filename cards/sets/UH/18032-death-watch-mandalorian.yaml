- name: a leader makes it a guardian
  p1: {play: [Mando = 18032, Boss = character leader]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Mando, pick 2RD]
  expect: {Mando: damage 2}

- name: only your own removal of its die deals one
  p1: {play: [Mando = 18032 (elite), "Jam = support; action: remove one of dice"], pool: [Mando 1R, Mando 1Sh]}
  p2: {play: [Foe = character leader, "Theirs = support; action: remove one of dice"]}
  steps:
    - p1: [use Jam, pick Mando 1R]
    - p2: use Theirs
  expect: {Foe: damage 1, Mando: damage 0 not Guardian, p1: {pool: []}}

- name: resolving its die is not removing it
  p1: {play: [Death Watch Mandalorian], pool: [Death Watch Mandalorian 1R]}
  steps:
    - p1: resolve Death Watch Mandalorian 1R
  expect: {Pawn2: damage 0}

- name: the upkeep's return of its die is no removal
  p1: {play: [Death Watch Mandalorian], pool: [Death Watch Mandalorian 1R]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Pawn2: damage 0, round: 2}

- name: its defeat by your own damage is no removal
  p1: {play: [Death Watch Mandalorian (damage 8), A = character], pool: [Death Watch Mandalorian 1R, 2RD]}
  steps:
    - p1: [resolve 2RD, pick Death Watch Mandalorian]
  expect: {Pawn2: damage 0}
