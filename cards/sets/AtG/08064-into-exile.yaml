- name: ranged damage is blocked
  p1: {play: [A = character (shields 1), B = character], hand: [Into Exile], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Into Exile, pick A]
    - p2: [resolve 3RD, pick A]
    - p1: [no]
  expect: {A: damage 0 shields 1 exhausted, p1: {aside: [Into Exile]}}

- name: indirect damage is not
  p1: {play: [A = character, B = character], hand: [Into Exile], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Into Exile, pick A]
    - p2: [resolve 2ID]
    - p1: [2 to A]
  expect: {A: damage 2}

- name: one ready character is too few
  p1: {hand: [Into Exile], resources: 1}
  steps:
    - lacks: [play Into Exile]
