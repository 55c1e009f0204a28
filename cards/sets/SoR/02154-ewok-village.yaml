- name: one character is stripped
  p1: {battlefield: It = 02154}
  p2: {play: [F = character (shields 3), G = character (shields 1)]}
  steps:
    - p1: [claim, ability It, pick F]
  expect:
    F: shields 0
    G: shields 1

- name: your own character may be the one
  p1: {battlefield: It = 02154, play: [A = character (shields 3)]}
  steps:
    - p1: [claim, ability It, pick A]
  expect: {A: shields 0}
