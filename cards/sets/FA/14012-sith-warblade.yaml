- name: its die hurts the host
  p1: {play: [A = character, It = 14012 (on A)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R]
  expect: {A: damage 1, It: Redeploy, p1: {resources: 1}}
