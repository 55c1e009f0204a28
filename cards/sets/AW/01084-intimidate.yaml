- name: one character loses every shield
  p1: {play: [Hero = character (shields 1)], hand: [Intimidate]}
  p2: {play: [A = character (shields 3), B = character (shields 2)]}
  steps:
    - p1: play Intimidate
    - offers: [pick Hero, pick A, pick B]
    - p1: pick A
  expect:
    A: shields 0
    B: shields 2

- name: the reprint strips one character only
  p1: {hand: [It = 04018], play: [A = character (shields 1)]}
  p2: {play: [B = character (shields 3), C = character (shields 2)]}
  steps:
    - p1: [play It, pick B]
  expect: {A: shields 1, B: shields 0, C: shields 2}
