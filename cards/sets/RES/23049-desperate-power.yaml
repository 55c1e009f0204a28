- name: a wound brings the die
  p1: {play: [A = blue character, B = red character], hand: [Power = 23049], resources: 1}
  steps:
    - p1: play Power
  expect: {A: damage 1, p1: {pool: 1}}

- name: with no Blue character there is no die
  p1: {hand: [Power = 23049], resources: 1}
  steps:
    - p1: play Power
  expect: {p1: {pool: 0}}
