- name: gives any character two shields
  p1: {hand: [Defensive Stance], resources: 1}
  steps:
    - p1: play Defensive Stance
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Pawn1: shields 2

- name: shields over the limit are lost
  p1: {play: [A = character (shields 2)], hand: [Stance = 01115], resources: 1}
  steps:
    - p1: [play Stance, pick A]
  expect: {A: shields 3}

- name: an opposing character can have them, up to the limit
  p1: {hand: ["01115"], resources: 1}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play Defensive Stance, pick B]
  expect:
    B: shields 3
