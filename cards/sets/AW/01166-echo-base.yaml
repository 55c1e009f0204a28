- name: shields any character
  p1: {battlefield: Echo Base}
  steps:
    - p1: [claim, ability Echo Base]
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Pawn1: shields 1

- name: the claim can go unused
  p1: {battlefield: Echo Base}
  steps:
    - p1: [claim, no]
  expect:
    Pawn1: shields 0

- name: a character with three shields may be chosen, and gains none
  p1: {play: [A = character (shields 3)]}
  p2: {battlefield: It = 01166}
  steps:
    - p1: [claim, ability It, pick A]
  expect: {A: shields 3, Pawn2: shields 0, battlefield: p1}
