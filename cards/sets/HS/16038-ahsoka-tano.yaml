- name: two weapons roll in
  p1: {play: [Tano = 16038, A = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on Tano), B = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on Tano), C = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Tano)]}
  steps:
    - p1: use Tano
  expect: {A: exhausted, B: exhausted, p1: {pool: 2}}

- name: one is too few
  p1: {play: [Tano = 16038, A = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on Tano)]}
  steps:
    - p1: use Tano
  expect: {A: ready, p1: {pool: 0}}
