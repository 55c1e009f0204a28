- name: gives any character a shield
  p1: {hand: [Take Cover]}
  steps:
    - p1: play Take Cover
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Pawn1: shields 1
