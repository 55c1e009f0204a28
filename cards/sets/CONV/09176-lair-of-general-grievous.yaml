- name: they pay
  p1: {battlefield: It = 09176}
  p2: {resources: 1}
  steps:
    - p1: [claim, ability It, option 1]
    - p2: yes
  expect:
    p1: {resources: 1}
    Pawn2: damage 0

- name: they refuse
  p1: {battlefield: It = 09176}
  p2: {resources: 1}
  steps:
    - p1: [claim, ability It, option 1]
    - p2: no
  expect:
    Pawn2: damage 1

- name: the general aims it
  p1: {battlefield: It = 09176, play: [G = 09021]}
  steps:
    - p1: [claim, ability It, option 2, pick Pawn2]
  expect:
    Pawn2: damage 1

- name: an opponent with no resource takes the damage
  p1: {battlefield: It = 09176}
  steps:
    - p1: [claim, ability It, option 1]
  expect: {Pawn2: damage 1, p1: {resources: 0}}
