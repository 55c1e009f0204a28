- name: a support draws
  p1: {play: [Grand Design, A = red character], hand: [U = support cost 0]}
  steps:
    - p1: [play U, yes]
  expect: {p1: {hand: 1}, Grand Design: exhausted}
