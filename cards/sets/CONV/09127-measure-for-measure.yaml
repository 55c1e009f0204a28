- name: a trooper die is traded for any die
  p1: {hand: [Measure = 09127], pool: [trooper 1R, 1Sh]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Measure
    - offers: [pick 1Sh, pick 3RD]
    - p1: pick 3RD
  expect: {p1: {pool: [1Sh]}, p2: {pool: []}}

- name: with no trooper die nothing goes
  p1: {hand: [Measure = 09127], pool: [1Sh]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Measure
  expect: {p1: {pool: 1}, p2: {pool: 1}}

- name: a trooper support's die pays, and an opposing trooper's does not
  p1: {hand: [Trade = 09127], pool: [support trooper 1R]}
  p2: {pool: [character trooper 2RD]}
  steps:
    - p1: play Trade
  expect: {p1: {pool: []}, p2: {pool: []}}
