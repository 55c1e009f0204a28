- name: a right guess deals two
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name red, pick Pawn2]
  expect: {Pawn2: damage 2, Plan: in discard}

- name: a wrong one only discards
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name blue]
  expect: {Plan: in discard, next: p2}

- name: the hand must have a card, if any has
  p1: {play: [Monk = blue character], hand: [It = 24009], resources: 1}
  p2: {hand: [Junk = red event cost 9]}
  steps:
    - p1: [play It, name blue]
  expect: {Junk: in discard, next: p2}
