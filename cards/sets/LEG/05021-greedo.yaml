- name: he rolls his idle die and resolves both before he falls
  source: its clarification
  turn: p2
  luck: [1RD]
  p1: {play: [Greedo (elite damage 6), Pal = character], pool: [Greedo 2RD, 1MD]}
  p2: {pool: [9RD]}
  steps:
    - p2: [resolve 9RD, pick Greedo]
    - p1: pick Greedo die
    - offers: [resolve Greedo 2RD, resolve Greedo 1RD, done]
    - p1: [resolve Greedo 1RD, pick Pawn2, resolve Greedo 2RD, pick Pawn2]
  expect:
    Pawn2: damage 3
    Greedo: defeated
    p1: {pool: [1MD]}

- name: rolling none still lets him resolve
  turn: p2
  p1: {play: [Greedo (elite damage 6), Pal = character], pool: [Greedo 2RD]}
  p2: {pool: [9RD]}
  steps:
    - p2: [resolve 9RD, pick Greedo]
    - p1: [done, resolve Greedo 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    Greedo: defeated

- name: the reprint resolves a die that was already in the pool
  p1: {play: [It = 17003 (damage 6), A = character], pool: [It 2RD]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick It]
    - p1: [resolve It 2RD, pick Pawn2]
  expect: {It: defeated, Pawn2: damage 2}

- name: the reprint rolls only the die on his card
  p1: {play: [It = 17003 (elite damage 6), A = character], pool: [It 2RD]}
  p2: {pool: [1MD]}
  turn: p2
  luck: [It 2ID]
  steps:
    - p2: [resolve 1MD, pick It]
    - p1: [pick It die, resolve It 2ID, resolve It 2RD, pick Pawn2]
  expect: {It: defeated, Pawn2: damage 4}

- name: he resolves a die of his that lies in another pool
  source: part 8, Resolving opponent's die
  turn: p2
  p1: {play: [It = 05021 (damage 6), Pal = character]}
  p2: {pool: [It 2RD, 1MD]}
  steps:
    - p2: [resolve 1MD, pick It]
    - p1: [resolve It 2RD, pick Pawn2]
  expect: {It: defeated, Pawn2: damage 2}
