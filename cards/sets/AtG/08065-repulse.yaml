- name: two colours go
  p1: {hand: [Repulse], resources: 2}
  p2: {pool: [red 1R, red 2R, blue 3R]}
  steps:
    - p1: [play Repulse, pick 1R]
  expect: {p2: {pool: [2R]}}

- name: one colour alone stays
  p1: {hand: [Repulse], resources: 2}
  p2: {pool: [red 1R]}
  steps:
    - p1: [play Repulse]
  expect: {p2: {pool: 1}}
