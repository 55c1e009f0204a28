- name: it launches three dice and pays
  p1: {play: [Major = red character, Imperial-Class Star Destroyer]}
  luck: [1RD, 2ID, 1R]
  steps:
    - p1: [activate Imperial-Class Star Destroyer, "yes"]
  expect: {p1: {resources: 1, pool: [TIE Fighter 1RD, TIE Fighter 2ID, TIE Fighter 1R]}}

- name: it takes no discount
  p1: {play: [Major = red character, "Yard = support; ongoing: you.hand get -1 cost"], hand: [Imperial-Class Star Destroyer], resources: 5}
  steps:
    - lacks: [play Imperial-Class Star Destroyer]
