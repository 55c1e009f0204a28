- name: a mission finds any card
  p1: {play: [A = character, Job = plot mission], hand: [Mission = 12119], resources: 1, deck: [B = event, C = support]}
  steps:
    - p1: [play Mission, pick A, pick C]
  expect: {A: shields 1, p1: {hand: [C]}}

- name: without one there is just the shield
  p1: {hand: [Mission = 12119], resources: 1}
  steps:
    - p1: [play Mission, pick Pawn1]
  expect: {Pawn1: shields 1, p1: {hand: 0}, next: p2}
