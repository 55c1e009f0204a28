- name: a common character's die buys a removal
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -], hand: [Hold Fast], pool: [Major -]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Hold Fast
  expect: {p1: {pool: []}, p2: {pool: []}}

- name: a unique one's does not
  p1: {play: [Major = red character unique die 1MD 2RD 1Sh 1R 3ID -], hand: [Hold Fast], pool: [Major -, support 1R]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Hold Fast
  expect: {p2: {pool: 1}, p1: {pool: 2}}

- name: an upgrade's die cannot pay, but can be the die removed
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A)], pool: [A -, Gun 1R], hand: [Hold Fast]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Hold Fast
    - offers: [pick Gun 1R, pick 2MD]
