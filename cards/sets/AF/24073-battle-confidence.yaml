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

- name: the opponent's cards and your downgrades are not counted
  p1: {hand: [Battle Confidence], resources: 1, play: [A = character, U = upgrade (on A), D = downgrade (on B)]}
  p2: {play: [B = character, V = upgrade (on B)]}
  steps:
    - p1: [play Battle Confidence, option 2, pick B]
  expect: {B: shields 1, next: p1 extra}
