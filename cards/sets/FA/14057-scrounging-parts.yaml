- name: engineers pay and the hand is shown
  p1: {play: [A = character engineer, B = character engineer, C = character], hand: [It = 14057, Secret = event], resources: 1}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2]
    - p1: [number 2]
  expect: {p1: {resources: 2}, p2: {sees: [Secret]}}
