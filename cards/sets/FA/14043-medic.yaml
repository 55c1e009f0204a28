- name: two red characters heal two
  p1: {play: [A = red character (damage 3), B = red character, C = blue character], hand: [It = 14043], resources: 1}
  steps:
    - p1: [play It, number 2, pick A]
  expect: {A: damage 1, next: p1 extra}

- name: fewer characters may be spotted
  p1: {play: [A = red character (damage 3), B = red character], hand: ["14043"], resources: 1}
  steps:
    - p1: [play Medic!, number 1, pick A]
  expect: {A: damage 2}
