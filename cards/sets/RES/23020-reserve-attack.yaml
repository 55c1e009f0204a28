- name: the last card deals two
  p1: {hand: [Reserve = 23020], resources: 1}
  steps:
    - p1: [play Reserve, pick Pawn2]
  expect: {Pawn2: damage 2, next: p1 extra}

- name: another card in hand forbids it
  p1: {hand: [Reserve = 23020, Junk = event], resources: 1}
  steps:
    - lacks: [play Reserve]

- name: a claim forbids it
  p1: {hand: [Reserve = 23020], resources: 1}
  p2: {claimed: true}
  steps:
    - lacks: [play Reserve]

- name: a claim still counts once the claimer is eliminated
  turn: p3
  p1: {play: [A = red character], pool: [2RD], hand: [It = 23020], resources: 1}
  p2: {play: [B = red character], pool: [1R]}
  p3: {play: [C = red character (damage 9)], battlefield: "21101"}
  steps:
    - p3: claim
    - p1: [resolve 2RD, pick C]
    - p2: resolve 1R
    - lacks: [play It]

- name: a second copy in hand forbids it
  p1: {hand: [2x Reserve Attack], resources: 2}
  steps:
    - lacks: [play Reserve Attack]
