- name: a top card is seen
  p1: {play: [A = character, It = 05006 (on A)]}
  p2: {deck: [X = event, Y = event cost 1]}
  steps:
    - p1: [activate A, yes, pick p2]
  expect:
    p1: {sees: [X]}

- name: your own deck can be the one, and stays as it is
  p1: {play: [Crystal Ball (on Pawn1)], deck: [Dodge, Take Cover]}
  steps:
    - p1: [activate Pawn1, yes, pick p1]
  expect: {p1: {sees: [Dodge], deck: [Dodge, Take Cover]}, p2: {sees: []}}
