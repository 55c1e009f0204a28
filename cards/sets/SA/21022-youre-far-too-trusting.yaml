- name: a red leader uses the opponent's die
  p1: {play: [Major = red character leader], hand: [You're Far Too Trusting], resources: 2}
  p2: {pool: [2R, 2MD]}
  steps:
    - p1: play You're Far Too Trusting
  expect: {p1: {resources: 2}, p2: {pool: [2MD]}}

- name: a blue one does not
  p1: {play: [Monk = blue character leader], hand: [You're Far Too Trusting], resources: 2}
  p2: {pool: [2R]}
  steps:
    - p1: play You're Far Too Trusting
  expect: {p2: {pool: [2R]}}

- name: you pay the die's cost, and its disrupt strikes its owner
  p1: {play: [A = red character leader], hand: ["You're Far Too Trusting"], resources: 3}
  p2: {pool: [2Dr1, 2ID, +1R], resources: 3}
  steps:
    - p1: "play You're Far Too Trusting"
  expect: {p1: {resources: 0}, p2: {resources: 1, pool: [2ID, +1R]}}

- name: the special works for you
  p1: {play: [A = red character leader], hand: ["You're Far Too Trusting"], resources: 2}
  p2: {play: ["B = character die Sp 1R 1R 1R 1R -; special: gain 2 resources"], pool: [B Sp]}
  steps:
    - p1: "play You're Far Too Trusting"
  expect: {p1: {resources: 2}, p2: {resources: 0, pool: []}}
