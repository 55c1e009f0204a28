- name: heals and changes hands
  p1: {play: [A = character (damage 2)], battlefield: It = 03158}
  p2: {play: [B = character (damage 2)]}
  steps:
    - p1: [claim, ability It, pick A, pick B]
  expect:
    A: damage 1
    B: damage 1
    battlefield: p2

- name: only its controller can give it away
  p1: {play: [A = unique red character (damage 1), Moff = 05016 (on A)]}
  p2: {battlefield: 03158}
  p3: {}
  steps:
    - p1: [use Moff, option 1, ability Medical Center, pick A, done]
  expect: {A: damage 0, battlefield: p2, next: p2}

- name: an opposing character may be healed, and the claimer picks who gets it
  p1: {play: [A = character (damage 3)], battlefield: It = 03158}
  p2: {play: [B = character (damage 3)]}
  p3: {play: [C = character]}
  steps:
    - p1: [claim, ability It, pick B, done, pick p3]
  expect: {A: damage 3, B: damage 2, battlefield: p3}
