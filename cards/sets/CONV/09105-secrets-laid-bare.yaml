- name: three of their cards are shown
  p1: {play: [A = character, It = 09105 (on F)]}
  p2: {play: [F = character], hand: [W = event, X = event cost 1, Y = event cost 2, Z = event cost 3]}
  turn: p2
  luck: [W, X, Z]
  steps:
    - p2: activate F
  expect:
    p1: {sees: [W, X, Z]}
