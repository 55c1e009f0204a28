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

- name: damage that a shield blocks still brings the die
  p1: {play: [A = blue character (shields 1)], hand: [23049], resources: 1}
  luck: [4ID]
  steps:
    - p1: play Desperate Power
  expect: {A: damage 0 shields 0, p1: {pool: 1}}
