- name: supports are traded one for one
  p1: {play: [A = support, B = support], hand: [Interdiction Field], resources: 1}
  p2: {play: [C = support, D = support]}
  steps:
    - p1: [play Interdiction Field, pick A, done, pick D]
  expect: {A: exhausted, B: ready, C: ready, D: exhausted}

- name: two of yours may be spent on the one ready support that they have
  p1: {play: [A = support, B = support, C = support (exhausted)], hand: [Interdiction Field], resources: 1}
  p2: {play: [X = support, Y = support (exhausted)]}
  steps:
    - p1: play Interdiction Field
    - offers: [pick A, pick B, done]
    - p1: [pick A, pick B]
  expect: {A: exhausted, B: exhausted, X: exhausted, next: p2}
