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
