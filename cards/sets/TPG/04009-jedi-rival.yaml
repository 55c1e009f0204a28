- name: a shield is stripped
  p1: {play: [Jedi Rival (on Pawn1)]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: [activate Pawn1, yes]
  expect: {A: shields 1}
