- name: gives another action
  p1: {hand: [It = 03055], resources: 2, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p1 extra

- name: pays to aim
  p1: {pool: [It 1R], resources: 1, play: [A = character, It = 03055 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, side 1RD]
  expect:
    p1: {pool: [It 1RD], resources: 0}

- name: an elite copy turns only one of its dice
  p1: {play: [A = character, It = 03055 (elite on A)], pool: [It 1R, It 1Dr], resources: 1}
  steps:
    - p1: [use It, pick It 1R, side +2RD]
  expect: {p1: {pool: [It +2RD, It 1Dr], resources: 0}}
