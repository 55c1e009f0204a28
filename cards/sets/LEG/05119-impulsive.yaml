- name: a die resolves before another action
  p1: {pool: [2R], hand: [Impulsive]}
  p2: {pool: [1R]}
  steps:
    - p1: play Impulsive
  expect:
    p1: {resources: 2}
    next: p1 extra
