- name: a droid removes any die
  p1: {hand: [Automated Defense], resources: 1, play: [Bot = droid support]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Automated Defense
  expect: {p2: {pool: []}}

- name: an opposing droid does not
  p1: {hand: [Automated Defense], resources: 1}
  p2: {play: [Bot = droid support], pool: [3RD]}
  steps:
    - p1: play Automated Defense
  expect: {p2: {pool: [3RD]}}
