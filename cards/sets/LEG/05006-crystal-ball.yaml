- name: a top card is seen
  p1: {play: [A = character, It = 05006 (on A)]}
  p2: {deck: [X = event, Y = event cost 1]}
  steps:
    - p1: [activate A, yes, pick p2]
  expect:
    p1: {sees: [X]}
