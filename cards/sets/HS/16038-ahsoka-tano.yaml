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

- name: a weapon without a die can pay, and a die in the pool is not rolled again
  p1:
    play:
      - It = 16038
      - A = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on It)
      - B = upgrade weapon (on It)
      - C = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on It)
    pool: [A 3ID]
  steps:
    - p1: [use It, pick A, pick B]
  expect: {A: exhausted, B: exhausted, C: ready, p1: {pool: [A 3ID]}}
