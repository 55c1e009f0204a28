- name: one damage to yourself gets one past a shield
  p1: {battlefield: Petranaki Arena}
  p2: {play: [A = character (shields 1)]}
  steps:
    - p1: [claim, ability Petranaki Arena, pick A]
  expect:
    Pawn1: damage 1
    A: damage 1 shields 1
