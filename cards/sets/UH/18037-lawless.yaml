- name: you remove one, and they cut the rest down to three
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {pool: [1RD, 2RD, 3RD, 1R, 1Sh, 1F]}
  steps:
    - p1: [play Lawless, pick 3RD]
    - p2: [pick 1R, pick 1Sh]
  expect: {p2: {pool: [1RD, 2RD, 1F]}}

- name: a small pool loses only the one
  p1: {play: [A = yellow character], hand: [Lawless], resources: 2}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: [play Lawless, pick 2RD]
  expect: {p2: {pool: [1RD]}, next: p2}
