- name: a fallen character's die is rolled in for one use
  luck: [2RD]
  p1: {defeated: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Way of the Dark], resources: 9}
  p2: {defeated: [B = character die 1RD 2RD 3MD 1Sh 1R -], pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: [resolve A 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {pool: []}

- name: a character's only die cannot be rolled in twice
  p1: {defeated: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [2x Way of the Dark], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: play Way of the Dark
  expect:
    p1: {pool: 1}

- name: an elite character has a second
  p1: {defeated: [A = character points 5/8 die 1RD 2RD 3MD 1Sh 1R - (elite)], hand: [2x Way of the Dark], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: play Way of the Dark
    - p2: pass
    - p1: play Way of the Dark
  expect:
    p1: {pool: 2}

- name: a die of a fallen character keeps its special
  p1: {play: [A = character], defeated: ["B = character die Sp 1RD 2RD 1Sh 1R -; special: gain 3 resources"], hand: [It = 07053], resources: 1}
  luck: [Sp]
  steps:
    - p1: play It
    - p2: pass
    - p1: resolve B Sp
  expect: {p1: {resources: 3, pool: 0}}

- name: spare dice of the same title do not stand in for the fallen character's own
  p1: {play: [Hondo = 15088], defeated: [Dead = 15027], hand: [It = 07053], resources: 1}
  steps:
    - p1: [activate Hondo, "yes"]
    - p2: pass
    - p1: play It
  expect: {p1: {pool: 4}}

- name: a die that another card has gained is not there to roll
  turn: p2
  p1: {play: [A = character, T = trooper character die 1RD 2RD 3MD 1Sh 1R - (damage 9), Night = 24025], hand: [Way of the Dark], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick T]
    - p1: play Way of the Dark
  expect: {p1: {pool: 0}}

- name: a special that would reroll the die does not keep it
  p1: {play: [A = character], defeated: [Sabine = 21073], hand: [It = 07053], resources: 1}
  luck: [Sp]
  steps:
    - p1: play It
    - p2: pass
    - p1: resolve Sabine Wren Sp
  expect: {Pawn2: damage 1, p1: {pool: 0}}
