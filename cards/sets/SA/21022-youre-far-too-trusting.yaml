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
