- name: turns a vehicle's die
  p1: {play: [A = character, It = 02052], pool: [It 1R, 3MD]}
  p2: {pool: [support vehicle 2RD], play: [B = character]}
  steps:
    - p1: [use It, side 1Sh]
  expect:
    p1: {pool: [3MD]}
    p2: {pool: [1Sh]}
