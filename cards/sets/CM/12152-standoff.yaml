- name: everyone is shielded
  p1: {hand: [Standoff = 12152], resources: 1}
  steps:
    - p1: play Standoff
  expect: {Pawn1: shields 1, Pawn2: shields 1, next: p1 extra}
