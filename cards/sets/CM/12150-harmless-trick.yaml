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

- name: a gray support or an opposing gray character will not do
  p1: {play: [A = red character, Hut = gray support], hand: [Trick = 12150], resources: 1}
  p2: {play: [B = gray character], pool: [2RD]}
  steps:
    - p1: play Trick
  expect: {p2: {pool: [2RD]}}
