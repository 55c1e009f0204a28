- name: three character dice are rerolled and one is turned
  luck: [1MD, 1RD, 1Sh]
  p1: {pool: [character 2RD, character 3RD, support 2R], hand: [Triple Threat], resources: 9}
  p2: {pool: [character 2MD]}
  steps:
    - p1: play Triple Threat
    - offers: [pick 1MD, pick 1RD, pick 1Sh]
    - p1: [pick 1Sh, side -]
  expect:
    p2: {pool: ["-"]}

- name: with fewer than three nothing is turned
  luck: [1R]
  p1: {pool: [character 2RD], hand: [Triple Threat], resources: 9}
  steps:
    - p1: play Triple Threat
  expect:
    p1: {pool: [1R]}
    next: p2

- name: when one of the three cannot be rerolled nothing is turned
  p1: {hand: [Triple Threat], resources: 1, pool: [A = character 1R, B = character 1R]}
  p2: {play: [C = character die 1MD 2MD 3MD 1R 1Sh -, No Room For Failure], pool: [C 3MD]}
  luck: [A 1MD, B 1RD]
  steps:
    - p1: play Triple Threat
  expect: {p1: {pool: [A 1MD, B 1RD]}, p2: {pool: [C 3MD]}, next: p2}
