- name: gives any character two shields
  p1: {hand: [Defensive Stance], resources: 1}
  steps:
    - p1: play Defensive Stance
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Pawn1: shields 2
