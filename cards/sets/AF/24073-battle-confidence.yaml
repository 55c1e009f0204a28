- name: a shield for each of your supports
  p1: {play: [A = support, B = support, C = upgrade (on Pawn1)], hand: [Battle Confidence], resources: 1}
  p2: {play: [E = support]}
  steps:
    - p1: [play Battle Confidence, option 1, pick Pawn1]
  expect: {Pawn1: shields 2, next: p1 extra}

- name: or for each of your upgrades
  p1: {play: [A = support, B = support, C = upgrade (on Pawn1)], hand: [Battle Confidence], resources: 1}
  steps:
    - p1: [play Battle Confidence, option 2, pick Pawn1]
  expect: {Pawn1: shields 1}
