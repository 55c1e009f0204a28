- name: two upgrades give two shields
  p1: {play: [A = character, B = character, U = upgrade (on A), V = upgrade (on A)], hand: [Safeguard], resources: 1}
  steps:
    - p1: [play Safeguard, pick A, pick B]
  expect: {B: shields 2}

- name: one character's upgrades, without its downgrade, shield an opponent's
  p1: {play: [A = character, B = character, U = upgrade (on A), V = upgrade (on B), W = upgrade (on B)], hand: [It = 08066], resources: 1}
  p2: {play: [D = downgrade (on A)]}
  steps:
    - p1: [play It, pick A, pick Pawn2]
  expect: {Pawn2: shields 1}
