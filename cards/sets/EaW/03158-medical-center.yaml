- name: heals and changes hands
  p1: {play: [A = character (damage 2)], battlefield: It = 03158}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: [claim, ability It, pick A, pick B]
  expect:
    A: damage 1
    B: damage 1
    battlefield: p2
