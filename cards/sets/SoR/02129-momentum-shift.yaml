- name: one shield changes sides
  p1: {hand: [It = 02129], resources: 1}
  p2: {play: [F = character (shields 2)]}
  steps:
    - p1: play It
  expect:
    F: shields 1
    Pawn1: shields 1

- name: a shield can move to a character at the limit
  p1: {hand: [Momentum Shift], resources: 1, play: [A = character (shields 3)]}
  p2: {play: [B = character (shields 2), C = character]}
  steps:
    - p1: play Momentum Shift
  expect: {A: shields 3, B: shields 1}

- name: an opponent with no shields cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 02129], resources: 1}
  p2: {}
  p3: {play: [B = character (shields 1)]}
  steps:
    - p1: play It
  expect: {B: shields 0, next: p2}
