- name: you take the value of what you remove
  p1: {hand: [Under Attack], resources: 9}
  p2: {pool: [2RD, 1R, +3MD]}
  steps:
    - p1: play Under Attack
    - offers: [pick 2RD, pick +3MD, done]
    - p1: [pick 2RD, pick +3MD]
  expect:
    Pawn1: damage 5
    p2: {pool: [1R]}
