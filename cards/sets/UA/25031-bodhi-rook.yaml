- name: an opposing character's activation puts his die in that pool, and he trades it for its like
  p1: {play: [Rex = red character, Bodhi Rook], pool: [1RD]}
  p2: {play: [Foe = red character], pool: [+3RD, 2MD]}
  turn: p2
  luck: [Bodhi Rook 0RD]
  steps:
    - p2: activate Foe
    - expect: {p2: {pool: [Bodhi Rook 0RD, +3RD, 2MD]}}
    - p1: use Bodhi Rook
    - offers: [pick 1RD, pick +3RD]
    - p1: pick +3RD
  expect: {Bodhi Rook: ready, p2: {pool: [2MD]}}

- name: the opponent can resolve the die with a modifier
  p1: {play: [Rex = red character, Bodhi Rook]}
  p2: {play: [Foe = red character], pool: [+2R]}
  turn: p2
  luck: [Bodhi Rook 0R]
  steps:
    - p2: activate Foe
    - p1: pass
    - p2: [resolve Bodhi Rook 0R, pick +2R]
  expect: {p2: {resources: 2, pool: []}}

- name: a die already in your own pool stays there, and cannot be traded
  p1: {play: [Rex = red character, Bodhi Rook], pool: [Bodhi Rook 0RD]}
  p2: {play: [Foe = red character], pool: [2RD]}
  turn: p2
  steps:
    - p2: activate Foe
    - p1: use Bodhi Rook
  expect: {p1: {pool: [Bodhi Rook 0RD]}, p2: {pool: [2RD]}, next: p2}

- name: your own character and an opposing support do not roll it
  p1: {play: [Rex = red character, Bodhi Rook]}
  p2: {play: [Foe = red character, Tank = support die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: activate Rex
    - p2: activate Tank
  expect: {p1: {pool: []}, p2: {pool: [Tank 1R]}}

- name: a second activation does not reroll it, and upkeep brings it home
  p1: {play: [Rex = red character, Bodhi Rook]}
  p2: {play: [A = red character, B = red character]}
  turn: p2
  luck: [Bodhi Rook 0ID]
  steps:
    - p2: activate A
    - p1: pass
    - p2: activate B
    - expect: {p2: {pool: [Bodhi Rook 0ID]}}
    - p1: pass
    - p2: pass
    - p1: activate Bodhi Rook
  expect: {p1: {pool: 1}, p2: {pool: []}}

- name: with two dice it rolls only one
  p1: {play: [Bodhi Rook (elite)]}
  p2: {play: [Foe = red character]}
  turn: p2
  steps:
    - p2: activate Foe
  expect: {p2: {pool: 1}}

- name: his blank removes a blank from any pool
  p1: {play: [It = 25031], pool: [Mine = -]}
  p2: {pool: [It -, 2RD]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}, p2: {pool: [2RD]}}
