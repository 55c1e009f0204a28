- name: gives any character a shield
  p1: {hand: [Take Cover]}
  steps:
    - p1: play Take Cover
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Pawn1: shields 1

- name: a character at the limit gains nothing
  p1: {play: [A = character (shields 3)], hand: [It = 01157]}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 3, Pawn2: shields 0}
