- name: a gray character removes a die
  p1: {play: [A = gray character], hand: [Trick = 12150], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Trick
  expect: {p2: {pool: 0}}

- name: a red one does not
  p1: {play: [A = red character], hand: [Trick = 12150], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Trick
  expect: {p2: {pool: 1}}
