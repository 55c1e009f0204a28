- name: everyone is shielded
  p1: {hand: [Standoff = 12152], resources: 1}
  steps:
    - p1: play Standoff
  expect: {Pawn1: shields 1, Pawn2: shields 1, next: p1 extra}

- name: every player's characters are shielded up to their limit, and no support
  p1: {play: [A = character (shields 3), S = support], hand: [It = 12152], resources: 1}
  p2: {play: [B = character (shields 2)]}
  p3: {play: [C = character]}
  steps:
    - p1: play It
  expect: {A: shields 3, B: shields 3, C: shields 1, S: shields 0, next: p1 extra}
