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

- name: a droid upgrade can be spotted
  p1: {play: [A = character, Bot = upgrade droid (on A)], hand: [It = 09122], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 0}}
