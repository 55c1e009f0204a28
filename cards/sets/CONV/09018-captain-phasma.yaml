- name: trooper damage may be melee
  p1: {play: [Captain Phasma], pool: [trooper support 2ID, support 3RD, trooper support 1R]}
  steps:
    - lacks: [resolve 3RD as melee, resolve 1R as melee]
    - p1: [resolve 2ID as melee, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: she calls in two stormtrooper dice
  p1: {play: [Captain Phasma]}
  luck: [1R, 2RD]
  steps:
    - p1: use Captain Phasma
  expect: {p1: {pool: [First Order Stormtrooper 1R, First Order Stormtrooper 2RD]}}

- name: a trooper's ranged modifier can add to a melee die
  p1: {play: [It = 09018], pool: [support 2MD, trooper support +2RD]}
  steps:
    - p1: [resolve 2MD, pick +2RD, pick Pawn2]
  expect: {Pawn2: damage 4}
