- name: Ambush on your own battlefield
  p1: {battlefield: B = battlefield, hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p1 extra}

- name: none on one merely controlled
  p1: {battlefield: B = battlefield (owner p2), hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p2}
