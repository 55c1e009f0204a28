- name: a yellow die hits two characters
  p1: {hand: [Prizefighter], resources: 3, pool: [yellow upgrade 2MD, yellow support 3MD, red character 1MD]}
  p2: {play: [Foe = red character, Monk = blue character]}
  steps:
    - p1: [play Prizefighter, pick Foe]
  expect: {Foe: damage 2, Monk: damage 2, next: p1 extra}

- name: a yellow upgrade's modifier will do, and with one foe your own character is hit
  p1: {pool: [yellow upgrade +3MD, yellow support 2RD, red character 1RD], hand: [21035], resources: 3}
  steps:
    - p1: play Prizefighter
  expect: {Pawn1: damage 3, Pawn2: damage 3, p1: {pool: [2RD, 1RD]}, next: p1 extra}

- name: an ongoing increase counts in the value
  p1: {play: ["Boost = support; ongoing: you.pool get +1 value"], pool: [yellow character 2MD], hand: [21035], resources: 3}
  steps:
    - p1: play Prizefighter
  expect: {Pawn1: damage 3, Pawn2: damage 3}
