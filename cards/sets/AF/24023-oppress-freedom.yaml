- name: giving up the battlefield discards a card, and an event adds damage
  p1: {hand: [Oppress Freedom], resources: 1, battlefield: Field = battlefield}
  p2: {pool: [2RD, 3RD], hand: [A = event]}
  steps:
    - p1: [play Oppress Freedom, yes, pick Pawn2]
  expect: {battlefield: p2, Pawn2: damage 1, p2: {pool: [3RD], hand: []}}

- name: another type adds none
  p1: {hand: [Oppress Freedom], resources: 1, battlefield: Field = battlefield}
  p2: {pool: [2RD], hand: [A = support]}
  steps:
    - p1: [play Oppress Freedom, yes]
  expect: {Pawn2: damage 0, p2: {hand: []}, next: p2}

- name: you must have the battlefield to give
  p1: {hand: [Oppress Freedom], resources: 1}
  p2: {battlefield: Field = battlefield, pool: [2RD], hand: [A = event]}
  steps:
    - p1: play Oppress Freedom
  expect: {p2: {pool: [], hand: 1}, next: p2}

- name: with no die removed nothing follows
  p1: {hand: [Oppress Freedom], resources: 1, battlefield: Field = battlefield}
  p2: {pool: [3RD], hand: [A = event]}
  steps:
    - p1: play Oppress Freedom
  expect: {battlefield: p1, next: p2}

- name: the opponent given the battlefield is the one who discards
  p1: {hand: [Oppress Freedom], resources: 1, battlefield: Field = battlefield}
  p2: {pool: ["-"], hand: [A = event]}
  p3: {hand: [B = support]}
  steps:
    - p1: [play Oppress Freedom, yes, pick p3]
  expect:
    battlefield: p3
    p2: {pool: [], hand: [A]}
    p3: {discard: [B]}
