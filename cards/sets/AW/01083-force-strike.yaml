- name: a blue die of yours turns to melee and resolves
  p1: {play: [Monk = blue character die 2MD 3MD1 1RD 1R 1Sh -], hand: [Force Strike], resources: 2, pool: [Monk 1R, blue 2RD, red 3RD]}
  p2: {pool: [blue 4RD]}
  steps:
    - p1: play Force Strike
    - offers: [pick Monk 1R, pick 2RD]
    - p1: pick Monk 1R
    - offers: [side 2MD, side 3MD1]
    - p1: [side 3MD1, yes, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0, pool: [2RD, 3RD]}

- name: resolving is optional
  p1: {hand: [Force Strike], resources: 1, pool: [blue 2RD]}
  steps:
    - p1: [play Force Strike, no]
  expect:
    p1: {pool: [1MD]}

- name: a die already on its only melee side cannot turn, so it does not resolve
  p1: {play: [Monk = blue character die 1MD 2RD 1F 1Sh 1R -], hand: [Force Strike], resources: 1, pool: [Monk 1MD]}
  steps:
    - p1: play Force Strike
  expect:
    p1: {pool: [Monk 1MD]}
    next: p2

- name: a die turned to a modifier stays unresolved
  p1: {play: [A = blue character die +2MD 1RD 1Sh 1R - -], hand: ["01083"], pool: [A 1R, 1MD], resources: 1}
  steps:
    - p1: play Force Strike
  expect: {p1: {pool: [A +2MD, 1MD]}, next: p2}

- name: the reprint goes from one melee side to another, and its cost is paid
  card: "20123"
  p1: {play: [A = blue character die 1MD 3MD1 1Sh 1R - -], hand: ["20123"], pool: [A 1MD], resources: 2}
  steps:
    - p1: [play Force Strike, yes, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [], resources: 0}}
