- name: a random discard for each melee die of yours, which stay
  p1: {hand: [Close Quarters Assault], pool: [3MD, +1MD, 2RD]}
  p2: {hand: [A = event cost 1, B = event cost 2, C = event cost 3], pool: [2MD]}
  luck: [A, C]
  steps:
    - p1: play Close Quarters Assault
  expect:
    p2: {hand: [B]}
    p1: {pool: 3}
