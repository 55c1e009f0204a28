- name: a right guess deals two
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name red, pick p2, pick Pawn2]
  expect: {Pawn2: damage 2, Plan: in discard}

- name: a wrong one only discards
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name blue, pick p2]
  expect: {Plan: in discard, next: p2}
