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

- name: the resource is optional, and the dice are red vehicle supports
  p1: {play: [A = character, S = 21024], hand: ["Zap = event cost 0; play: remove you.pool red vehicle support"]}
  steps:
    - p1: [activate S, "no"]
    - expect: {p1: {pool: 3, resources: 0}}
    - p2: pass
    - p1: play Zap
  expect: {p1: {pool: 0}}

- name: it cannot be played for free
  p1: {hand: [S = 21024, "Go = event cost 0; play: play one of you.hand support for free"], resources: 5}
  steps:
    - p1: play Go
  expect: {S: in hand}
