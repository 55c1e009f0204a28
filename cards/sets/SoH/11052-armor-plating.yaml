- name: discarding it blocks two, with no choice of fewer
  turn: p2
  p1: {play: [A = character, Plate = 11052 (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: yes
  expect: {A: damage 1, Plate: in discard, next: p1}

- name: unused, it stays
  turn: p2
  p1: {play: [A = character, Plate = 11052 (on A)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: no
  expect: {A: damage 3, Plate: on A}

- name: unblockable damage gets through
  p1: {play: [A = character, It = 11052 (on A)]}
  p2: {hand: ["Zap = event cost 0; play: deal 2 unblockable to opponent.characters"]}
  turn: p2
  steps:
    - p2: play Zap
    - p1: "yes"
  expect: {A: damage 2, It: in discard}

- name: two of its reprint block four
  turn: p2
  p1: {play: [A = character, P = 20103 (on A), Q = 20103 (on A)]}
  p2: {pool: [5RD]}
  steps:
    - p2: [resolve 5RD, pick A]
    - p1: [ability P, "yes", "yes"]
  expect: {A: damage 1, p1: {discard: 2}}
