- name: two blanks buy a discount
  p1: {hand: [Game = 23096, Cart = support cost 1], pool: [trooper 2RD, vehicle 2MD, 1R]}
  steps:
    - p1: play Game
  expect: {Cart: in play, p1: {pool: ["-", "-", 1R]}}

- name: one is not enough
  p1: {hand: [Game = 23096, Cart = support cost 1], pool: [trooper 2RD]}
  steps:
    - p1: play Game
  expect: {Cart: in hand, p1: {pool: ["-"]}}
