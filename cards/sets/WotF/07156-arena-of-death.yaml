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

- name: the opponent shares out the damage
  p1: {battlefield: 07156, defeated: [A = character, B = character]}
  p2: {play: [F = character, G = character]}
  steps:
    - p1: [claim, ability Arena of Death]
    - p2: 1 to F
  expect:
    F: damage 1
    G: damage 1
