- name: two removed dice pay two, and one may return
  p1: {play: ["Jam = support; action: remove dice"], hand: [Grab], pool: [2Sh]}
  p2: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 2RD, B 2RD]}
  luck: [B 1R]
  steps:
    - p1: use Jam
    - p2: pass
    - p1: [play Grab, pick B die]
    - p2: "yes"
  expect: {p1: {resources: 2}, p2: {pool: [B 1R]}}

- name: an earlier turn does not count
  p1: {play: [Pawn1 = character, "Jam = support; action: remove dice"], hand: [Grab]}
  p2: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 2RD]}
  steps:
    - p1: use Jam
    - p2: pass
    - p1: activate Pawn1
    - p2: pass
    - p1: play Grab
  expect: {p1: {resources: 0}, next: p2}

- name: a die that was taken hostage counts, and stays where it is
  p1: {hand: [Grab, Cell = 16034], resources: 1, pool: [2Sh]}
  p2: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 2RD]}
  steps:
    - p1: play Cell
    - p2: pass
    - p1: play Grab
  expect: {p1: {resources: 1}, p2: {pool: 0}}

- name: an eliminated player's dice are not added to another opponent's
  p1: {play: [Pawn1 = character, "Jam = support; action: remove dice"], hand: [Grab]}
  p2: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, "Axe = support; action: defeat characters red"], pool: [A 2RD]}
  p3: {play: [B = red character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 2RD]}
  steps:
    - p1: use Jam
    - p2: use Axe
    - p1: play Grab
    - p2: "no"
  expect: {p1: {resources: 1}, p3: {eliminated: true}}

- name: a die that the opponent has rolled back in still pays
  p1: {hand: [Grab, "Jam = event; play: remove opponents.pool"]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 1R]}
  steps:
    - p1: play Jam
    - p2: activate Foe
    - p1: play Grab
  expect: {p1: {resources: 1}, p2: {pool: 1}, next: p2}
