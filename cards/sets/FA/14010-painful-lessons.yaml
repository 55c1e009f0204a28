- name: blue characters charge it
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [It = 14010], resources: 0}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2]
    - p1: [number 2]
  expect: {It: damage 2}

- name: a damage moves to reroll a die
  p1: {play: [A = blue character (shields 1), C = red character, It = 14010 (damage 1)]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [use It]
    - p2: [pass]
    - lacks: [use It]
  expect: {A: damage 1, p2: {pool: [1R]}}

- name: the die is rerolled although the moved damage defeats the character
  p1: {play: [A = blue character (damage 9), C = red character, It = 14010 (damage 2)]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: use It
  expect: {A: defeated, It: damage 1, p2: {pool: [1R]}}
