- name: two upgrades give two shields
  p1: {play: [A = character, B = character, U = upgrade (on A), V = upgrade (on A)], hand: [Safeguard], resources: 1}
  steps:
    - p1: [play Safeguard, pick A, pick B]
  expect: {B: shields 2}
