- name: two shields in the first round
  p1: {hand: [Jedi Robes], resources: 2}
  steps:
    - p1: play Jedi Robes
  expect:
    Pawn1: shields 2

- name: one shield later
  round: 2
  p1: {hand: [Jedi Robes], resources: 2}
  steps:
    - p1: play Jedi Robes
  expect:
    Pawn1: shields 1
