- name: the battlefield buys a shield for each red character
  p1: {play: [A = red character, B = red character, C = blue character], battlefield: Field = battlefield, hand: [It = 15082], resources: 1}
  steps:
    - p1: [play It, 2 to A]
  expect: {A: shields 2, battlefield: p2}

- name: it must be yours to give
  p1: {play: [A = red character], hand: [It = 15082], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play It]
  expect: {A: shields 0}
