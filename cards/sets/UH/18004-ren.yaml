- name: only the round's first damage taken trades a card for a servant's die
  p1: {pool: [1RD, 2RD, 3RD]}
  p2: {play: [Ren = 18004 (shields 1)], hand: [A = event, B = event]}
  luck: [Servant of the Dark Side 1F]
  steps:
    - p1: [resolve 1RD, pick Ren, resolve 2RD, pick Ren]
    - p2: ["yes", pick A]
    - p1: [resolve 3RD, pick Ren]
  expect: {Ren: damage 5, p2: {hand: [B], pool: [Servant of the Dark Side 1F]}, next: p2}
