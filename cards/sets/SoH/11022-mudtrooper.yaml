- name: its own blank is rerolled
  luck: [Mudtrooper -, Mudtrooper 1R]
  p1: {play: [Mudtrooper = 11022], pool: [2MD]}
  steps:
    - p1: [activate Mudtrooper, "yes"]
  expect: {p1: {pool: [Mudtrooper 1R, 2MD]}}

- name: a leader's activation counts, and another's does not
  luck: [1R]
  p1: {play: [Mudtrooper = 11022, A = character leader, B = character], pool: ["-"]}
  p2: {claimed: true}
  steps:
    - p1: [activate B, activate A, "yes"]
  expect: {p1: {pool: [1R]}}
