- name: your upgrade returns
  p1: {play: [U = upgrade (on Pawn1)], hand: [Relinquish], resources: 1}
  p2: {play: [V = upgrade (on Pawn2)]}
  steps:
    - p1: [play Relinquish]
  expect: {p1: {hand: [U]}, next: p1 extra}
