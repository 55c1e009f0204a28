- name: each die given up is one indirect damage
  p1: {hand: [Free-For-All], resources: 1, pool: [3RD, "-", 1R]}
  steps:
    - p1: [play Free-For-All, pick 3RD, pick -, done]
  expect:
    Pawn2: damage 2
    p1: {pool: [1R]}
