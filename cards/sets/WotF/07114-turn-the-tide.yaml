- name: all the shields move, and those over the limit are lost
  p1: {play: [A = character (shields 1)], hand: [Turn the Tide], resources: 9}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: play Turn the Tide
  expect:
    A: shields 3
    B: shields 0

- name: a character with no shields cannot be chosen while another has some
  p1: {hand: [It = 07114], resources: 2}
  p2: {play: [A = character, B = character (shields 2)]}
  steps:
    - p1: play It
  expect: {Pawn1: shields 2, B: shields 0, next: p2}

- name: moved shields count as removed, and arrive though none may be given
  source: Rules Reference, Move
  p1: {hand: [It = 07114], resources: 2}
  p2: {play: [B = character (shields 2), Saber = 08071 (on B), Galactic Deception]}
  steps:
    - p1: play It
    - p2: yes
  expect: {Pawn1: shields 2, B: shields 1}
