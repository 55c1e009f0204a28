- name: a common character's die gains two
  p1: {hand: [Come To Aid], resources: 1, pool: [character 1R, unique character 2R, upgrade 3R]}
  steps:
    - p1: play Come To Aid
  expect: {Pawn1: exhausted, p1: {resources: 3, pool: [2R, 3R]}}
