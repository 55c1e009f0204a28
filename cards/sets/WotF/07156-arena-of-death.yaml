- name: it counts your fallen
  p1: {battlefield: Arena of Death, defeated: [A = character, B = character]}
  p2: {defeated: [C = character]}
  steps:
    - p1: [claim, ability Arena of Death]
  expect:
    Pawn2: damage 2

- name: three at most
  p1: {battlefield: Arena of Death, defeated: [A = character, B = character, C = character, E = character]}
  steps:
    - p1: [claim, ability Arena of Death]
  expect:
    Pawn2: damage 3
