- name: a resource rolls the die of a weapon on her
  p1: {play: [Asajj = 18001, Saber = upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on Asajj), Belt = upgrade die 1MD 2MD 3MD 1Sh 1R - (on Asajj)], resources: 1}
  luck: [3MD]
  steps:
    - p1: [use Asajj, option 1]
  expect: {p1: {resources: 0, pool: [Saber 3MD]}}

- name: another witch makes it free
  p1: {play: [Asajj = 18001, Coven = support witch, Saber = upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on Asajj)]}
  steps:
    - p1: [use Asajj, option 2]
  expect: {p1: {pool: 1}}

- name: she cannot spot herself
  p1: {play: [Asajj = 18001, Saber = upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on Asajj)]}
  steps:
    - p1: [use Asajj, option 2]
  expect: {p1: {pool: []}}

- name: a weapon die that is in the pool already is not rolled again
  p1:
    play: [Asajj = 18001, Hag = character witch, Blade = upgrade weapon die 2MD 1R 1R 1R 1R - (on Asajj), Club = upgrade weapon die 3MD 1R 1R 1R 1R - (on Asajj), Far = upgrade weapon die 1MD 1R 1R 1R 1R - (on Hag)]
    pool: [Blade -]
  luck: [Club 3MD]
  steps:
    - p1: [use Asajj, option 2]
  expect: {p1: {pool: [Blade -, Club 3MD]}}
