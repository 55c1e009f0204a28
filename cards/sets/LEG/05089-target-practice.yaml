- name: red dice get two rerolls
  p1: {pool: [A = red 2F, blue 2R], hand: [Target Practice]}
  p2: {pool: [red 3MD]}
  luck: [A 1Sh, A 1RD]
  steps:
    - p1: play Target Practice
    - offers: [pick A 2F, done]
    - p1: [pick A 2F, pick A 1Sh]
  expect:
    p1: {pool: [A 1RD, 2R]}
