- name: the claim heals
  p1: {battlefield: It = 02157, play: [A = character (damage 2)]}
  steps:
    - p1: [claim, ability It, pick A]
  expect:
    A: damage 1
