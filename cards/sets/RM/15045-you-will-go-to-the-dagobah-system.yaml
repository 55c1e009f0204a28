- name: an apprentice is shielded and the trials begin
  p1: {play: [A = character apprentice, B = character], hand: [You Will Go to the Dagobah System], resources: 3}
  steps:
    - p1: play You Will Go to the Dagobah System
  expect: {A: shields 3, p1: {play: [A, B, Jedi Trials]}}

- name: the trials begin without an apprentice
  p1: {hand: [15045], resources: 3}
  p2: {play: [A = character apprentice]}
  steps:
    - p1: play You Will Go to the Dagobah System
  expect: {A: shields 0, p1: {play: [Pawn1, Jedi Trials]}}
