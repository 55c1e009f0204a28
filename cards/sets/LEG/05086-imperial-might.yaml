- name: one of your dice resolves for two more
  p1: {pool: [1R], hand: [Imperial Might], resources: 2}
  p2: {pool: [2R]}
  steps:
    - p1: play Imperial Might
  expect:
    p1: {resources: 3}
