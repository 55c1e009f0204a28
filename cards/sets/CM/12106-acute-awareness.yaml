- name: the die just turned is turned again
  turn: p2
  p1: {hand: [Awareness = 12106], pool: [3RD]}
  p2: {pool: [1F, 2RD, 2MD]}
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
    - p1: [play Awareness, side -]
  expect: {p2: {pool: ["-", 2MD]}}

- name: with none turned it does nothing
  p1: {hand: [Awareness = 12106]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Awareness
  expect: {p2: {pool: [2RD]}, next: p2}
