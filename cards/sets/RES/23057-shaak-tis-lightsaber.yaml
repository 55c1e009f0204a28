- name: one passes shields
  p1: {play: [A = character, Saber = 23057 (on A)], pool: [Saber Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Saber Sp, option 1, pick B]
  expect: {B: damage 1 shields 1}

- name: a trooper die is turned and resolved
  p1: {play: [A = character, Saber = 23057 (on A)], pool: [Saber Sp, trooper 2F, 3MD]}
  steps:
    - p1: [resolve Saber Sp, option 2, side 1R]
  expect: {p1: {resources: 1, pool: [3MD]}}
