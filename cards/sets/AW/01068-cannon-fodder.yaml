- name: a non-unique character of yours takes the die's value, and the die goes
  p1: {play: [Chief = unique character, A = character (shields 1), B = character], hand: [Cannon Fodder], pool: [1MD]}
  p2: {pool: [3RD, +2MD, 1R]}
  steps:
    - p1: play Cannon Fodder
    - offers: [pick 3RD, pick +2MD]
    - p1: pick 3RD
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: damage 2, shields 0
    p2: {pool: [+2MD, 1R]}

- name: with only unique characters the die stays
  p1: {play: [Chief = unique character], hand: [Cannon Fodder]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Cannon Fodder
  expect:
    Chief: damage 0
    p2: {pool: [3RD]}

- name: a support that takes damage like a character can be the fodder
  p1: {play: [Boss = unique character, Guard = 25011], hand: [Cannon Fodder]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Cannon Fodder
  expect: {Guard: damage 2, p2: {pool: []}}

- name: shields that block the damage do not save the die, and a modifier counts
  p1: {play: [A = character (shields 3)], hand: [It = 01068]}
  p2: {pool: [+2RD, 3Sh]}
  steps:
    - p1: play It
  expect: {A: damage 0 shields 1, p2: {pool: [3Sh]}}

- name: a die of no value deals nothing and goes
  p1: {play: [A = character], hand: [It = 01068]}
  p2: {pool: [0MD]}
  steps:
    - p1: play It
  expect: {A: damage 0, p2: {pool: []}}
