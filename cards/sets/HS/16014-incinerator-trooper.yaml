- name: his fall burns his own team
  p1: {play: [Incinerator Trooper (damage 6), A = character, B = character]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Incinerator Trooper]
  expect: {A: damage 1, B: damage 1, Pawn2: damage 0}
