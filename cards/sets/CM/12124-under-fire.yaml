- name: a wound buys a removal
  p1: {play: [A = red character, B = blue character], hand: [Fire = 12124], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fire
  expect: {A: damage 1, p2: {pool: 0}}

- name: no red character, no removal
  p1: {hand: [Fire = 12124], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fire
  expect: {p2: {pool: 1}}
