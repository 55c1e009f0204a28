- name: his fall burns his own team
  p1: {play: [Incinerator Trooper (damage 6), A = character, B = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Incinerator Trooper]
  expect: {A: damage 1, B: damage 1, Pawn2: damage 0}

- name: two of them burn in a chain, and shields block it
  p1: {play: [A = 16014 (damage 6), B = 16014 (damage 6), C = character (shields 1)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {B: defeated, C: damage 1 shields 0, Pawn2: damage 0}

- name: a stolen one burns the team that controlled him
  p1: {play: [A = 16014 (damage 6 owner p2), C = character]}
  p2: {play: [D = character], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {C: damage 1, D: damage 0}
