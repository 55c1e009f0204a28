- name: supports are traded one for one
  p1: {play: [A = support, B = support], hand: [Interdiction Field], resources: 1}
  p2: {play: [C = support, D = support]}
  steps:
    - p1: [play Interdiction Field, pick A, done, pick D]
  expect: {A: exhausted, B: ready, C: ready, D: exhausted}
