- name: you turn every die
  p1: {pool: [2R], hand: [Control], resources: 9}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Control, side 1MD, side -]
  expect:
    p1: {pool: [1MD]}
    p2: {pool: ["-"]}

- name: no die may stay on its side
  p1: {hand: [Control], resources: 4}
  p2: {play: [A = character die 1MD 2MD 1F 1Sh 1R -], pool: [A 1R]}
  steps:
    - p1: play Control
    - offers: [side 1MD, side 2MD, side 1F, side 1Sh, side -]
