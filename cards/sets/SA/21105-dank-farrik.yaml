- name: after a removal it renews and rerolls everything
  turn: p2
  luck: [1R, 1R]
  p1: {discard: [Dank Farrik], pool: [2RD, 2MD]}
  p2: {hand: ["Jam = event cost 0; play: remove one of opponent.pool"], pool: [3RD]}
  steps:
    - p2: [play Jam, pick 2RD]
    - p1: renew Dank Farrik
  expect:
    p1: {pool: [1R], aside: [Dank Farrik]}
    p2: {pool: [1R]}

- name: their own die's removal does not allow it
  turn: p2
  p1: {hand: [Dank Farrik], resources: 0, pool: [2RD]}
  p2: {hand: ["Jam = event cost 0; play: remove you.pool"], pool: [3RD]}
  steps:
    - p2: play Jam
    - lacks: [play Dank Farrik]
