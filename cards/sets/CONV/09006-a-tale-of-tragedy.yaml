- name: every die of another character is turned
  p1: {hand: [It = 09006], resources: 1, play: [A = character sith]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R - (elite)], pool: [F 1MD, F 2RD]}
  steps:
    - p1: [play It, side 1R, side 1Sh]
  expect:
    p2: {pool: [F 1R, F 1Sh]}

- name: it needs a Sith
  p1: {hand: [It = 09006], resources: 1}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1MD]}
  steps:
    - p1: play It
  expect:
    next: p2

- name: a character with no die in a pool is no way out
  p1: {hand: [It = 09006], resources: 1, play: [A = character sith, B = character]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1MD]}
  steps:
    - p1: [play It, side 1R]
  expect: {p2: {pool: [F 1R]}}

- name: with two Sith, spotting the one that has a die is no way out
  p1: {play: [A = character sith die 1MD 2MD 1R - - -, B = character sith die 1RD 2RD 1R - - -], pool: [A 1MD], hand: ["09006"], resources: 1}
  steps:
    - p1: [play A Tale of Tragedy, side 2MD]
  expect: {p1: {pool: [A 2MD]}}

- name: a lone Sith's own die is not turned
  p1: {play: [A = character sith die 1MD 2RD 3ID 1Sh 1R -], pool: [A 1MD], hand: [It = 09006], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {pool: [A 1MD]}, next: p2}
