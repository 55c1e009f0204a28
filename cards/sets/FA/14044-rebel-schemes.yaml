- name: the detected card is chosen and no other follows
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -; Detect, B = character die 1RD 2RD 3RD 1Sh 1R -], hand: [It = 14044], resources: 1}
  p2: {hand: [X = event, Y = event]}
  steps:
    - p1: [play It, pick Y]
  expect: {A: exhausted Detect, X: not detected, Y: detected, p1: {sees: [X, Y]}}

- name: with no ready character that has detect, nothing is revealed
  p1: {play: [A = character; Detect (exhausted), B = character], hand: [It = 14044], resources: 1}
  p2: {hand: [X = event, Y = event]}
  steps:
    - p1: play It
  expect: {B: ready, p1: {sees: []}}
