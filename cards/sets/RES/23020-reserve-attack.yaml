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
