- name: a hero gives a shield
  p1: {battlefield: It = 11160, play: [A = hero character]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [claim, ability It, pick A]
  expect:
    A: shields 1
    B: shields 2

- name: a villain strips one
  p1: {battlefield: It = 11160, play: [A = villain character]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [claim, ability It]
  expect:
    A: shields 0
    B: shields 1
