- name: a sweep takes the pilot's die and leaves the other ranged dice
  source: the FAQ
  turn: p2
  p1: {play: [TIE Pilot], pool: [TIE Pilot +1RD, 2RD, 1MD]}
  p2: {hand: ["Jam = event cost 0; play: remove opponent.pool"]}
  steps:
    - p2: play Jam
  expect:
    p1: {pool: [2RD]}

- name: two pilots protect each other
  source: the FAQ
  turn: p2
  p1: {play: [A = 02004, B = 02004], pool: [A +1RD, B +2RD, 2RD]}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p2: play Dodge
  expect:
    p1: {pool: 3}

- name: with its die on its card nothing is safe
  turn: p2
  p1: {play: [TIE Pilot], pool: [2RD]}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p2: play Dodge
  expect:
    p1: {pool: []}

- name: you can still remove your own
  p1: {play: [TIE Pilot], pool: [TIE Pilot 1F, 2RD], hand: ["Jam = event cost 0; play: remove you.pool"]}
  steps:
    - p1: play Jam
  expect:
    p1: {pool: []}

- name: its die protects on any side, and only ranged dice
  turn: p2
  p1: {play: [T = 02004], pool: [T 1F, +2RD, 2MD]}
  p2: {hand: ["Zap = event cost 0; play: remove one of opponent.pool"]}
  steps:
    - p2: play Zap
    - offers: [pick T 1F, pick 2MD]

- name: Guardian does not remove a protected die
  turn: p2
  p1: {play: [T = 02004], pool: [T 1F, 2RD]}
  p2: {play: ["G = character die 1R 1R 1R 1R 1R 1R; Guardian"]}
  steps:
    - p2: [activate G, pick 2RD]
  expect: {G: damage 2, p1: {pool: 2}}
