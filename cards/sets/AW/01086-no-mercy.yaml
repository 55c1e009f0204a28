- name: each blue card discarded adds 1 to a damage die of yours
  p1: {hand: [No Mercy, X = blue event, Y = blue support, Z = red event], resources: 2, pool: [2MD, 1RD, +3MD, 1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: play No Mercy
    - offers: [done, pick X, pick Y]
    - p1: [pick X, pick Y]
    - offers: [resolve 2MD, resolve 1RD]
    - p1: [resolve 2MD, pick Pawn2]
  expect:
    Pawn2: damage 4
    p1: {hand: [Z]}

- name: discarding none still resolves the die
  p1: {hand: [No Mercy, X = blue event], resources: 2, pool: [2MD]}
  steps:
    - p1: [play No Mercy, done, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: indirect damage counts as damage, but a lone modifier cannot be resolved
  p1: {hand: [It = 01086, A = blue upgrade cost 5], resources: 2, pool: [2ID, +2MD, 1RD]}
  steps:
    - p1: [play It, pick A]
    - offers: [resolve 2ID, resolve 1RD]
    - p1: resolve 2ID
  expect: {Pawn2: damage 3}

- name: the reprint raises indirect damage, for blue cards only
  p1: {hand: [It = 09011, A = blue event, B = red event], resources: 2, pool: [2ID]}
  steps:
    - p1: [play It, pick A]
  expect: {Pawn2: damage 3, B: in hand}
