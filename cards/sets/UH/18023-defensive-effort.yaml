- name: the battlefield and two red characters remove two damage dice
  p1: {play: [A = red character, B = red character, C = red character], hand: [Defensive Effort], resources: 1, battlefield: Field = battlefield}
  p2: {pool: [2RD, 3MD, 1R]}
  steps:
    - p1: play Defensive Effort
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {battlefield: p2, p2: {pool: [1R]}}

- name: without the battlefield it does nothing
  p1: {play: [A = red character], hand: [Defensive Effort], resources: 1}
  p2: {pool: [2RD], battlefield: Field = battlefield}
  steps:
    - p1: play Defensive Effort
  expect: {p2: {pool: [2RD]}, next: p2}

- name: one red character removes one die, a modifier if you like
  p1: {play: [A = red character, B = blue character], hand: [18023], resources: 1, battlefield: Field = battlefield}
  p2: {play: [Foe = red character], pool: [2RD, +3MD, 1R]}
  steps:
    - p1: [play Defensive Effort, number 1, pick +3MD]
  expect: {battlefield: p2, p2: {pool: [2RD, 1R]}}
