- name: a leader rolls its die
  p1: {play: [A = character leader, Tank = 18026]}
  steps:
    - p1: use Tank
  expect: {Tank: ready, p1: {pool: 1}}

- name: without one nothing is rolled
  p1: {play: [Tank = 18026]}
  steps:
    - p1: use Tank
  expect: {p1: {pool: []}}

- name: a leader that is no character will do, and the tank may be exhausted
  p1: {play: [Bot = character droid, 18071 (on Bot), Tank = 18026 (exhausted)]}
  luck: [Tank 2Sh]
  steps:
    - p1: use Tank
  expect: {p1: {pool: [Tank 2Sh]}}
