- name: everyone is hurt
  p1: {play: [A = yellow character], hand: [Chemical Strike], resources: 1}
  steps:
    - p1: play Chemical Strike
  expect: {A: damage 2, Pawn2: damage 2}

- name: it needs a yellow character
  p1: {hand: [Chemical Strike], resources: 1}
  p2: {play: [A = yellow character]}
  steps:
    - p1: play Chemical Strike
  expect: {A: damage 0}
