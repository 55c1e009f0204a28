- name: turns every blank of yours, and nothing else
  p1: {hand: [Nowhere to Run], resources: 2, pool: ["-", "-", 2MD]}
  p2: {pool: ["-"]}
  steps:
    - p1: [play Nowhere to Run, side 1RD, side 1R]
  expect:
    p1: {pool: [1RD, 1R, 2MD]}
    p2: {pool: ["-"]}
    next: p2

- name: a blank may be turned to another blank, and each die turns once
  p1: {play: [A = character die 1MD 2MD 1Sh 1R - - (elite)], hand: [It = 01091], resources: 2, pool: [A -, A -]}
  steps:
    - p1: [play It, side -, side 2MD]
  expect: {p1: {pool: [A -, A 2MD]}, next: p2}
