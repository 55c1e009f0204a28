- name: turns a vehicle's die
  p1: {play: [A = character, It = 02052], pool: [It 1R, 3MD]}
  p2: {pool: [support vehicle 2RD], play: [B = character]}
  steps:
    - p1: [use It, side 1Sh]
  expect:
    p1: {pool: [3MD]}
    p2: {pool: [1Sh]}

- name: an opponent's vehicle upgrade can be turned, but not a mod on a vehicle
  p1: {play: [A = character, It = 02052, Tie = 01006, Gun = upgrade mod die 1RD 2RD - - - - (on Tie)], pool: [It -, Gun 1RD]}
  p2: {play: [B = character, Bike = upgrade vehicle die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Bike 3RD]}
  steps:
    - p1: [use It, side -]
  expect: {p1: {pool: [Gun 1RD]}, p2: {pool: [Bike -]}}
