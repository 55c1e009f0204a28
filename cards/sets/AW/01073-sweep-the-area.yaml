- name: exactly one reroll for each ready red character of yours
  p1: {play: [A = red character, B = red character, C = red character (exhausted), E = blue character], hand: [Sweep the Area], pool: [2RD]}
  p2: {play: [Foe = red character], pool: [2MD, 3MD, 4MD]}
  luck: [1R, 1Sh]
  steps:
    - p1: [play Sweep the Area, pick 2MD]
    - offers: [pick 3MD, pick 4MD]
    - p1: pick 3MD
  expect:
    p2: {pool: [1R, 1Sh, 4MD]}
    next: p2

- name: with fewer dice than ready red characters, all that the opponent has are rerolled
  p1: {play: [A = red character, B = red character, C = red character], hand: [Sweep the Area], pool: [1Sh]}
  p2: {pool: [2RD, 3MD]}
  luck: [1R, 1R]
  steps:
    - p1: play Sweep the Area
  expect: {p1: {pool: [1Sh]}, p2: {pool: [1R, 1R]}}
