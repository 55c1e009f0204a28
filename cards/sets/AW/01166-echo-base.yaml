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
