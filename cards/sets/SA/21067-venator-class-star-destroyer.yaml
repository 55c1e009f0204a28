- name: it launches two dice and draws
  p1: {play: [Major = red character, Venator-Class Star Destroyer]}
  luck: [2RD, 3ID]
  steps:
    - p1: [activate Venator-Class Star Destroyer, "yes"]
  expect: {p1: {hand: 1, pool: [ARC-170 Starfighter 2RD, ARC-170 Starfighter 3ID]}}

- name: it takes no discount
  p1: {play: [Major = red character, "Yard = support; ongoing: you.hand get -1 cost"], hand: [Venator-Class Star Destroyer], resources: 4}
  steps:
    - lacks: [play Venator-Class Star Destroyer]

- name: two of them launch four dice, and the draw is optional
  p1: {play: [V1 = 21067, V2 = 21067]}
  steps:
    - p1: [activate V1, no]
    - p2: pass
    - p1: [activate V2, no]
  expect: {p1: {pool: 4, hand: 0}}
