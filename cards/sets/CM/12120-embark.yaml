- name: the fifth die allows a new symbol
  luck: [A 1RD]
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Embark = 12120], pool: [2RD, 3RD, 2MD, 2Sh]}
  steps:
    - p1: [play Embark, pick A 1RD]
    - offers: [side 1R, side -]
    - p1: side 1R
  expect: {A: exhausted, p1: {pool: [A 1R, 2RD, 3RD, 2MD, 2Sh]}}

- name: four do not
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Embark = 12120], pool: [2RD, 3RD, 2MD]}
  steps:
    - p1: play Embark
  expect: {A: exhausted, next: p2}

- name: with nothing to activate no die is turned
  p1: {play: [A = character (exhausted)], hand: [It = 12120], pool: [1MD, 2MD, 3MD, 4MD, 5MD]}
  steps:
    - p1: play It
  expect: {next: p2}
