- name: the claim heals
  p1: {battlefield: It = 02157, play: [A = character (damage 2)]}
  steps:
    - p1: [claim, ability It, pick A]
  expect:
    A: damage 1

- name: an opponent's character can be healed
  p1: {battlefield: It = 02157, play: [A = character (damage 1)]}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: [claim, ability It, pick B]
  expect: {A: damage 1, B: damage 1}
