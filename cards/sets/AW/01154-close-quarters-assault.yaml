- name: a random discard for each melee die of yours, which stay
  p1: {hand: [Close Quarters Assault], pool: [3MD, +1MD, 2RD]}
  p2: {hand: [A = event cost 1, B = event cost 2, C = event cost 3], pool: [2MD]}
  luck: [A, C]
  steps:
    - p1: play Close Quarters Assault
  expect:
    p2: {hand: [B]}
    p1: {pool: 3}

- name: a modifier counts, and the opponent is chosen
  p1: {hand: [Close Quarters Assault], pool: [+2MD, 3MD1, 1RD]}
  p2: {hand: [3x Filler]}
  p3: {hand: [3x Filler], pool: [1MD]}
  steps:
    - p1: [play Close Quarters Assault, pick p3]
  expect: {p2: {hand: 3}, p3: {hand: 1}}
