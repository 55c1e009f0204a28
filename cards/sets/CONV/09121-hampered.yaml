- name: one of the host's dice resolves a turn, unmodified
  source: Rules Reference, clarification of Hampered
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (elite)], pool: [A 1R, A 1R, +2R]}
  p2: {play: [Hampered (on A)]}
  steps:
    - p1: resolve A 1R
    - expect: {p1: {resources: 1}, next: p2}
    - p2: activate Pawn2
    - p1: resolve A 1R
  expect: {p1: {resources: 2}}

- name: one of its modifier sides may join another die
  source: Rules Reference, clarification of Hampered
  p1: {play: [A = character die +1R +1R 1RD 1RD 1RD - (elite)], pool: [A +1R, A +1R, 2R]}
  p2: {play: [Hampered (on A)]}
  steps:
    - p1: [resolve 2R, pick A +1R]
  expect: {p1: {resources: 3}, next: p2}

- name: its upgrade dice are free of the limit
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Kit = upgrade die 1RD 2MD 1F 1Sh 1R - (on A)], pool: [A 1R, Kit 1R, +2R]}
  p2: {play: [Hampered (on A)]}
  steps:
    - p1: [resolve A 1R, resolve Kit 1R, pick +2R]
  expect: {p1: {resources: 4}}

- name: a modifier side used on another die is the one die of the turn
  turn: p2
  p1: {play: [It = 09121 (on Foe)]}
  p2: {play: [Foe = unique character points 8/10 die 1MD +2MD 1R 1R 1R - (elite)], pool: [Foe 1MD, Foe +2MD, 3MD]}
  steps:
    - p2: [resolve 3MD, pick Foe +2MD, pick Pawn1]
  expect: {Pawn1: damage 5, p2: {pool: [Foe 1MD]}, next: p1}
