- name: your Ambush card shields him
  p1: {play: [Han Solo], hand: [X = support cost 0; Ambush]}
  steps:
    - p1: [play X, yes]
  expect:
    Han Solo: shields 1
    next: p1 extra

- name: he may decline, and other plays do not count
  p1: {play: [Han Solo], hand: [X = support cost 0; Ambush, Y = support]}
  p2: {hand: [Z = support cost 0; Ambush]}
  steps:
    - p1: [play X, no, play Y]
    - p2: play Z
  expect:
    Han Solo: shields 0
    next: p2 extra
